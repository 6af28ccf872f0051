// Prints the rows of docs/performance.md for the pupils' page.
import {statSync} from 'node:fs';
import {exportPage, launch, Pupil, shippedLessons} from './pupil.js';

const browser = await launch();
const worst = {export: [0], size: [0], tap: [0]};
const taps = [];

function note(measure, value, name) {
    worst[measure] = value > worst[measure][0] ? [value, name] : worst[measure];
}

for (const {name, steps} of shippedLessons) {
    const start = performance.now();
    const path = exportPage(name);
    note('export', performance.now() - start, name);
    note('size', statSync(path).size / 1000, name);

    const pupil = await Pupil.open(browser, path, {viewport: {width: 1366, height: 768}, pause: 300});
    await (await pupil.tab.context().newCDPSession(pupil.tab)).send('Emulation.setCPUThrottlingRate', {rate: 4});
    // From the lifting of the finger until the next frame has been drawn.
    await pupil.tab.evaluate(() => {
        window.delays = [];
        addEventListener('click', event => requestAnimationFrame(() => {
            const channel = new MessageChannel();
            channel.port1.onmessage = () => window.delays.push(performance.now() - event.timeStamp);
            channel.port2.postMessage(null);
        }), true);
    });
    const tap = pupil.tap.bind(pupil);
    pupil.tap = async locator => {
        await new Promise(resolve => setTimeout(resolve, 250)); // No pupil taps during the last move's slide.
        await tap(locator);
        await new Promise(resolve => setTimeout(resolve, 150));
    };
    for (const [place, step] of steps.entries()) {
        await pupil.goTo(place);
        if (step.task && !pupil.data.steps[place].lacksTask)
            await pupil.tryTask(place, step, false);
    }
    const delays = await pupil.tab.evaluate(() => window.delays);
    note('tap', Math.max(...delays), name);
    taps.push(...delays);
    await pupil.close();
}
await browser.close();

taps.sort((a, b) => a - b);
const worstOf = (measure, unit) => `${worst[measure][0].toFixed(0)} ${unit} (lesson ${worst[measure][1]})`;
console.log(`| Measure | Result |
| --- | --- |
| Slowest export of a shipped lesson | ${worstOf('export', 'ms')} |
| Largest page | ${worstOf('size', 'kB')} |
| Slowest of ${taps.length} taps, with the processor slowed fourfold | ${worstOf('tap', 'ms')} |
| The median tap | ${taps[taps.length >> 1].toFixed(0)} ms |`);
