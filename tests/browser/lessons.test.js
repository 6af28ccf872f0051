import assert from 'node:assert/strict';
import {readFileSync, statSync} from 'node:fs';
import {createServer} from 'node:http';
import {basename, join} from 'node:path';
import {after, before, test} from 'node:test';
import {exportPage, folder, launch, Pupil, shippedLessons, wythoff} from './pupil.js';

const server = createServer((request, response) =>
    response.writeHead(200, {'Content-Type': 'text/html'}).end(readFileSync(join(folder, basename(request.url)))));
let browser;

before(async () => {
    browser = await launch();
    await new Promise(resolve => server.listen(0, '127.0.0.1', resolve));
});
after(async () => {
    await browser.close();
    server.close();
});

/** Does each task in the way that `planOf` gives, and returns what `mark` should say of them. */
async function playLesson(pupil, steps, planOf) {
    const done = {};
    for (const [place, step] of steps.entries()) {
        await pupil.goTo(place);
        const overflow = await pupil.tab.evaluate(() => document.documentElement.scrollWidth - innerWidth);
        assert.ok(overflow <= 0, `step ${place + 1} is wider than the screen`);
        if (!step.task)
            continue;
        let plan = pupil.data.steps[place].lacksTask ? 'not-asked' : planOf(place);
        if (plan === 'later' && !await pupil.tryTask(place, step, true))
            plan = 'at-once';
        if (plan === 'later') {
            assert.match(await pupil.shown('.feedback').textContent(), /^✗/);
            if (step.task.startsWith('win'))
                await pupil.press('tryAgain');
            if (step.task === 'mark-cold') // From cold to hot, which is right.
                await pupil.tapSpot(pupil.data.steps[place].marks.squares.find(([, isCold, given]) => !isCold && !given)[0]);
        }
        if (plan === 'shown') {
            await pupil.press('showAnswer');
            assert.notEqual(await pupil.shown('.answer').textContent(), '');
        }
        if (plan === 'at-once' || plan === 'later') {
            await pupil.tryTask(place, step, false);
            assert.match(await pupil.shown('.feedback').textContent(), /^✓/, `step ${place + 1}`);
        }
        done[`step_${place + 1}`] = plan;
    }
    return done;
}

for (const {name, steps} of shippedLessons) {
    test(`lesson ${name} plays to a code that says just what was done`, async () => {
        const path = exportPage(name);
        assert.ok(statSync(path).size <= 1e6);
        const visits = [
            [path, {viewport: {width: 360, height: 640}}, () => 'at-once'],
            [`http://127.0.0.1:${server.address().port}/${basename(path)}`,
             {viewport: {width: 1366, height: 768}, hasTouch: false},
             place => ['later', 'shown', 'later', 'not-done'][place % 4]],
        ];
        for (const [address, device, planOf] of visits) {
            const pupil = await Pupil.open(browser, address, device);
            const done = await playLesson(pupil, steps, planOf);
            const marked = wythoff(['mark', name, '--input', '-', '--format', 'json'], `Ana ${await pupil.code()}`);
            assert.deepEqual(JSON.parse(marked), [{name: 'Ana', ...done, error: ''}]);
            assert.deepEqual(pupil.faults, []);
            await pupil.close();
        }
    });
}
