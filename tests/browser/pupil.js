// Exports pages with the real program, and works them with a pupil's finger.
import {execFileSync, spawnSync} from 'node:child_process';
import {mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {fileURLToPath, pathToFileURL} from 'node:url';
import {chromium} from 'playwright-core';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const folder = mkdtempSync(join(tmpdir(), 'wythoff-'));
process.on('exit', () => rmSync(folder, {recursive: true}));

/** Each with the name that the commands take. */
export const shippedLessons = readdirSync(join(root, 'resources/lessons')).sort().map((file, index) => ({
    name: file.startsWith('challenges') ? 'challenges' : String(index + 1),
    steps: JSON.parse(readFileSync(join(root, 'resources/lessons', file))).steps,
}));

export function wythoff(words, input = '') {
    const result = spawnSync(process.env.WYTHOFF_PROGRAM, words, {input, encoding: 'utf8', cwd: folder});
    if (result.status !== 0)
        throw new Error(`wythoff ${words.join(' ')}: ${result.error || result.stderr}`);
    return result.stdout;
}

let pages = 0;

/** From a lesson's name, or from the lesson itself. Returns the file's path. */
export function exportPage(lesson, language = 'en') {
    const path = join(folder, `${++pages}.html`);
    if (typeof lesson !== 'string')
        writeFileSync(`${path}.json`, JSON.stringify({format: 'wythoff-lesson', version: 3, title: 'Test', ...lesson}));
    wythoff(['render', 'handout', typeof lesson === 'string' ? lesson : `${path}.json`, '-o', path, '--lang', language]);
    return path;
}

export function launch() {
    const executablePath = execFileSync('sh', ['-c', 'command -v chromium || command -v google-chrome']);
    return chromium.launch({executablePath: String(executablePath).trim(), args: ['--disable-gpu', '--disable-quic']});
}

export class Pupil {
    /** `address` is a path or a URL. The options are those of a browser context, and the computer's pause. */
    static async open(browser, address, {pause = 0, ...options} = {}) {
        const pupil = new Pupil();
        const url = address.startsWith('http') ? address : pathToFileURL(address).href;
        const context = await browser.newContext({viewport: {width: 768, height: 1024}, hasTouch: true, ...options});
        const tab = await context.newPage();
        Object.assign(pupil, {tab, hasTouch: options.hasTouch !== false, faults: []});
        tab.setDefaultTimeout(20000);
        tab.on('pageerror', error => pupil.faults.push(error.stack));
        tab.on('console', message => pupil.faults.push(message.text()));
        tab.on('request', request => {
            if (request.url() !== url && !request.url().startsWith('data:'))
                pupil.faults.push(request.url());
        });
        await tab.addInitScript(pause => {
            const wait = window.setTimeout;
            window.setTimeout = action => wait(action, pause);
        }, pause);
        await tab.goto(url);
        pupil.data = JSON.parse(await tab.locator('#data').textContent());
        return pupil;
    }

    close() {
        return this.tab.context().close();
    }

    shown(selector) {
        return this.tab.locator(`section:not([hidden]) ${selector}`);
    }

    /** Scrolls to the element, and taps or clicks where it is: in its middle, or else anywhere that it shows. */
    async tap(locator) {
        const {x, y} = await locator.evaluate(element => {
            element.scrollIntoView({block: 'nearest', inline: 'nearest'});
            const box = element.getBoundingClientRect();
            const points = [0.5, 0.3, 0.7, 0.1, 0.9].flatMap((across, _, shares) =>
                shares.map(down => ({x: box.x + across * box.width, y: box.y + down * box.height})));
            return points.find(point => document.elementsFromPoint(point.x, point.y).includes(element)) || points[0];
        });
        await (this.hasTouch ? this.tab.touchscreen.tap(x, y) : this.tab.mouse.click(x, y));
    }

    button(word) {
        return this.shown('button:visible').filter({hasText: this.data.words[word]});
    }

    press(word) {
        return this.tap(this.button(word).first());
    }

    goTo(place) {
        return this.tap(this.tab.locator('nav button').nth(place));
    }

    tapSpot(spot) {
        return this.tap(this.shown(`[data-spot="${spot}"]`));
    }

    /** The options that have been played in that step, once the computer has had its turns. */
    async played(place) {
        const handle = await this.tab.waitForFunction(place => {
            const {game} = page.steps[place];
            const {moves} = progress.work[place];
            const isOpen = document.querySelector('section:not([hidden]) .spot, section:not([hidden]) label ~ button:enabled');
            return (isOpen || new Game(game, moves).positionAfter().options.length === 0) && moves;
        }, place, {polling: 1});
        return handle.jsonValue();
    }

    /** The position of the step's table that is on the board. */
    async position(place) {
        const {positions, start} = this.data.steps[place].game;
        return (await this.played(place)).reduce((from, option) => positions[from[5 + 2 * option]], positions[start]);
    }

    /** By its spots, or by typing where it has none. */
    async move(place, position, option, way = 0) {
        const {moves, positions, pictures} = this.data.steps[place].game;
        const spots = moves[position[4 + 2 * option]][1][way];
        const before = (await this.played(place)).length;
        for (const spot of spots || [])
            await this.tapSpot(spot);
        const left = spots ? [] : pictures[positions[position[5 + 2 * option]][0]][2];
        for (const [pile, size] of left.entries())
            await this.shown('label input').nth(pile).fill(String(pictures[position[0]][2][pile] - size));
        if ((await this.played(place)).length === before)
            await this.press('move');
    }

    /** Plays until the page gives a verdict. False if a slip is asked for, and every move wins. */
    async playTask(place, slips) {
        const {positions, pupil} = this.data.steps[place].game;
        for (let position = await this.position(place); position.length > 4; position = await this.position(place)) {
            const winners = position.slice(4).filter((_, index) => index % 2).map(to => positions[to][2]);
            const option = winners.findIndex(winner => (winner === pupil) !== slips);
            if (option < 0)
                return false;
            await this.move(place, position, option);
        }
        return true;
    }

    /** One try at a step's task, which is `step` in the lesson's file. False if it cannot be got wrong. */
    async tryTask(place, step, slips) {
        const {marks, slope} = this.data.steps[place];
        if (step.task === 'choose') {
            await this.tap(this.shown('[dir=auto]:is(button)').nth((step.rightChoice - (slips ? 0 : 1)) % step.choices.length));
            return true;
        }
        if (step.task.startsWith('win'))
            return this.playTask(place, slips);
        if (step.task === 'type-number')
            await this.shown('label input').first().fill(slips ? '77' : step.number);
        if (slope)
            await this.shown('input[type=range]').fill(slips ? '1.2' : '1.62');
        const free = marks ? marks.squares.filter(([, isCold, given]) => !given && Boolean(isCold) !== slips) : [];
        for (const [spot] of slips ? free.slice(0, 1) : free)
            await this.tapSpot(spot);
        await this.press('check');
        return true;
    }

    async code() {
        await this.goTo(this.data.steps.length);
        return this.shown('.code').textContent();
    }
}
