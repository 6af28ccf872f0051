import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {after, before, test} from 'node:test';
import {exportPage, launch, Pupil, root, shippedLessons, wythoff} from './pupil.js';

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const twoPeople = {players: ['human', 'human'], hideAnswers: true};
const queenStep = (scene, task) => ({caption: '', task, scene: {rule: 'wythoff', panel: 'none', hideAnswers: true, ...scene}});
const galleryStep = (game, start) => ({caption: '', page: 'gallery', scene: {game, start, ...twoPeople}});

async function withPage(lesson, options, use) {
    const pupil = await Pupil.open(browser, exportPage(lesson, options.language), options);
    await use(pupil);
    assert.deepEqual(pupil.faults, []);
    await pupil.close();
}

test('on every kind of board, the taps of a move make just that move', async () => {
    const games = {
        'cram': '2x3', 'domineering': '3x2', 'nim': '2,40', 'subtract:1,3': '5,2', 'moore:2': '2,1,3', 'piles': '1,2,2',
        'mock-turtles': 'THTH', 'coins': '3,9,1,2', 'switching': 'A-C C-B A-D D-B', 'amazons': 'x.|.o', 'clobber': 'xo|ox',
        'toads': 'tt.f', 'maundy': '2x6', 'value': '{2|0} + *2',
    };
    assert.equal(Object.keys(games).length, wythoff(['games']).trim().split('\n').length);
    const steps = [
        ...Object.entries(games).map(([game, start]) => galleryStep(game, start)),
        queenStep({queens: [[2, 3]], display: 'board-and-piles', ...twoPeople}),
        queenStep({queens: [[2, 1], [1, 1]], ...twoPeople}),
        queenStep({rule: 'blocking:3', queens: [[1, 2]], ...twoPeople}),
    ];
    await withPage({steps}, {}, async pupil => {
        for (const [place, {game}] of pupil.data.steps.entries()) {
            await pupil.goTo(place);
            const start = game.positions[game.start];
            for (let option = 0; option < Math.min((start.length - 4) / 2, 12); ++option) {
                for (let way = 0; way < Math.max(game.moves[start[4 + 2 * option]][1].length, 1); ++way) {
                    await pupil.move(place, start, option, way);
                    assert.deepEqual(await pupil.played(place), [option], `step ${place + 1}`);
                    await pupil.press('undo');
                }
            }
        }
    });
});

test('the squares that can be tapped, and those that win, are the program’s', async () => {
    await withPage({steps: [queenStep({rule: 'maharaja', queens: [[6, 4]]}, 'winning-move')]}, {}, async pupil => {
        const names = await pupil.shown('.spot').evaluateAll(spots => spots.map(spot => spot.ariaLabel));
        const edges = wythoff(['graph', '6', '4', '--rule', 'maharaja']).matchAll(/"6,4" -> "(\d+),(\d+)"/g);
        assert.deepEqual([...names].sort(), [...edges].map(([, x, y]) => `(${x},\u00a0${y})`).sort());
        const wins = wythoff(['move', '6', '4', '--all', '--rule', 'maharaja']).trim().split('; ');
        for (const name of names) {
            await pupil.tap(pupil.shown(`[aria-label="${name}"]`));
            await pupil.played(0);
            const isWin = wins.includes(name.match(/\d+/g).join(' '));
            assert.match(await pupil.shown('.feedback').textContent(), isWin ? /^✓/ : /^✗ The computer answers/);
            await pupil.tab.evaluate(() => localStorage.clear());
            await (isWin ? pupil.tab.reload() : pupil.press('tryAgain'));
        }
    });
});

test('a tap beside the moves is no try, and a queen can be dragged', async () => {
    await withPage({steps: [queenStep({queens: [[4, 4]]}, 'winning-move')]}, {hasTouch: false}, async pupil => {
        await pupil.tap(pupil.shown('.pieces'));
        assert.match(await pupil.shown('.note').first().textContent(), /not a move/);
        await pupil.tab.mouse.down();
        await pupil.shown('[aria-label="(0,\u00a00)"]').hover();
        await pupil.tab.mouse.up();
        assert.match(await pupil.tab.locator('nav button').first().getAttribute('aria-label'), /right at once/);
    });
});

test('coins that were taken leave the row', async () => {
    await withPage({steps: [galleryStep('coins', '3')]}, {}, async pupil => {
        const coin = await pupil.shown('.pieces use').first().evaluate(use => use.outerHTML);
        await pupil.move(0, await pupil.position(0), 0);
        assert.ok(!(await pupil.shown('.pieces').innerHTML()).includes(coin));
    });
});

test('a double tap on Try again does not show the answer', async () => {
    await withPage({steps: [queenStep({queens: [[4, 4]]}, 'winning-move')]}, {hasTouch: false}, async pupil => {
        await pupil.playTask(0, true);
        await pupil.press('tryAgain');
        await pupil.tab.mouse.down();
        await pupil.tab.mouse.up();
        assert.equal(await pupil.shown('.answer').textContent(), '');
    });
});

test('moves, marks and slopes work by keyboard alone', async () => {
    const steps = [
        queenStep({queens: [[1, 3]]}, 'winning-move'),
        queenStep({queens: [[1, 1]], view: {from: [0, 0], to: [1, 1]}}, 'mark-cold'),
        queenStep({queens: [[1, 1]], layers: ['cold'], guessedSlope: 1.57}, 'guess-slope'),
    ];
    const keys = ['Tab ArrowRight Enter', 'Tab ArrowDown Space Tab Enter', 'Tab ArrowRight ArrowRight ArrowRight Tab Enter'];
    await withPage({steps}, {}, async pupil => {
        for (const [place, presses] of keys.entries()) {
            await pupil.tab.locator('nav button').nth(place).press('Enter');
            for (const key of presses.split(' '))
                await pupil.tab.keyboard.press(key);
            assert.match(await pupil.shown('.feedback').textContent(), /^✓/, `step ${place + 1}`);
        }
    });
});

test('typed numbers are judged as in the window', async () => {
    const cases = JSON.parse(readFileSync(join(root, 'tests/data/typed-numbers.json')));
    const steps = cases.map(({expected}) => ({...queenStep({queens: [[1, 1]], display: 'caption'}, 'type-number'), number: expected}));
    await withPage({steps}, {}, async pupil => {
        const judge = texts => texts.map((text, place) => isExpectedNumber(text, page.steps[place].number));
        assert.deepEqual(await pupil.tab.evaluate(judge, cases.map(each => each.typed)), cases.map(each => each.isRight));
    });
});

test('a reload keeps the place and the slips, and Start again clears them, in Persian too', async () => {
    await withPage('1', {language: 'fa'}, async pupil => {
        assert.equal(await pupil.tab.locator('html').getAttribute('dir'), 'rtl');
        const untouched = await pupil.code();
        assert.equal(await pupil.shown('.summary').isVisible(), false);
        await pupil.goTo(2);
        await pupil.tryTask(2, shippedLessons[0].steps[2], true);
        await pupil.tab.reload();
        await pupil.tryTask(2, shippedLessons[0].steps[2], false);
        const [row] = JSON.parse(wythoff(['mark', '1', '--input', '-', '--format', 'json'], await pupil.code()));
        assert.deepEqual([row.step_2, row.step_3], ['not-done', 'later']);
        await pupil.tap(pupil.shown('summary'));
        await Promise.all([pupil.tab.waitForEvent('load'), pupil.press('erase')]);
        assert.equal(await pupil.code(), untouched);
    });
});

test('a lesson’s texts stay text', async () => {
    const text = '</script><img src=x onerror=alert(1)> &amp; $& %1';
    const step = {...queenStep({queens: [[1, 1]]}, 'choose'), caption: text, choices: [text, 'b'], rightChoice: 1, answer: text};
    await withPage({title: text, steps: [step]}, {}, async pupil => {
        await pupil.press('showAnswer');
        for (const selector of ['.caption', '.answer', 'button[aria-pressed=true]'])
            assert.equal(await pupil.shown(selector).textContent(), text);
        assert.equal(await pupil.tab.title(), text);
    });
});

test('without scripts it is a sheet of every picture and question, and no answer', async () => {
    await withPage('1', {javaScriptEnabled: false}, async pupil => {
        const text = (await pupil.tab.locator('body').innerText()).replace(/\s/g, ' ');
        assert.match(text, /open this page in a web browser/);
        for (const step of shippedLessons[0].steps)
            assert.ok(text.includes(step.caption) && !text.includes(step.answer || 'Show the answer'));
        assert.equal(await pupil.tab.locator('svg.board:visible').count(), shippedLessons[0].steps.length);
    });
});
