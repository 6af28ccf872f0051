// For scripts/screenshots: a step and the end of the first lesson on a phone, into the folder that is named.
import {join} from 'node:path';
import {exportPage, launch, Pupil, shippedLessons} from './pupil.js';

const browser = await launch();
const pupil = await Pupil.open(browser, exportPage('1'), {viewport: {width: 360, height: 640}, reducedMotion: 'reduce'});
for (const [place, step] of shippedLessons[0].steps.entries()) {
    await pupil.goTo(place);
    if (place === 3) {
        await pupil.tryTask(place, step, true);
        await pupil.tab.screenshot({path: join(process.argv[2], 'phone-step.png')});
        await pupil.press('tryAgain');
    }
    if (step.task)
        await pupil.tryTask(place, step, false);
}
console.log(await pupil.code());
await pupil.tab.screenshot({path: join(process.argv[2], 'phone-code.png')});
await browser.close();
