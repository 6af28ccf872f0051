// The lesson: going from step to step, keeping the pupil's place, and the code at the end.

const storageKey = `wythoff-page ${document.body.dataset.key}`;
const sections = [...document.querySelectorAll('section')];
const ending = document.getElementById('end');
/** @type {Step[]} Each is made when it is first shown. */
const steps = [];
const progress = storedProgress() || freshProgress();
const footer = addElement(document.body, 'footer', {hidden: sections.length === 1});
const back = addButton(footer, say('back'), () => advance(-1));
const strip = addElement(footer, 'nav');
const next = addButton(footer, say('next'), () => advance(1), 'primary');
const stops = sections.map((_, place) => addButton(strip, '', () => goTo(place, 0)));

/** @returns {{place: number, view: number, work: Work[]}} */
function freshProgress() {
    return {place: 0, view: 0, work: page.steps.map(step => ({result: step.lacksTask ? Result.notAsked : Result.notDone}))};
}

/** @returns {ReturnType<freshProgress> | null} */
function storedProgress() {
    try {
        return JSON.parse(localStorage.getItem(storageKey) || 'null');
    } catch (error) {
        return null; // The browser allows no storage.
    }
}

function save() {
    const words = Object.keys(Result);
    stops.forEach((stop, place) => {
        const result = place < page.steps.length && page.steps[place].task !== 'none' ? progress.work[place].result : -1;
        const name = sections[place] === ending ? say('end') : String(place + 1);
        const label = words[result] in page.words ? `${name}, ${say(words[result])}` : name;
        if (label === stop.getAttribute('aria-label'))
            return;
        stop.textContent = name + (result === Result.rightAtOnce || result === Result.rightLater ? ' ✓' : '');
        stop.setAttribute('aria-label', label);
    });
    try {
        localStorage.setItem(storageKey, JSON.stringify(progress));
    } catch (error) {
        // The work then lasts as long as the page is open.
    }
}

/** @param {number} place */
function makeStep(place) {
    const data = page.steps[place];
    const step = new Step(sections[place], data, progress.work[place], save);
    if (data.readings.length > 0)
        offerReadings(step);
    if (data.task === 'choose')
        askChoice(step);
    if (data.number)
        askNumber(step, data.number);
    if (data.marks)
        askMarks(step, data.marks);
    if (data.slope)
        askSlope(step, data.slope);
    if (data.game)
        new Play(step, data.game);
    return step;
}

/** @param {number} place */
function viewsOf(place) {
    return [.../** @type {NodeListOf<HTMLElement>} */ (sections[place].querySelectorAll('.view'))];
}

/**
 * @param {number} place
 * @param {number} view Of the sieve.
 */
function goTo(place, view) {
    const section = sections[place];
    const views = viewsOf(place);
    Object.assign(progress, {place, view});
    sections.forEach(each => (each.hidden = each !== section));
    views.forEach((each, index) => (each.hidden = index !== view));
    stops.forEach(stop => stop.removeAttribute('aria-current'));
    stops[place].setAttribute('aria-current', 'step');
    back.disabled = place === 0 && view === 0;
    next.disabled = place === sections.length - 1 && view === views.length - 1;
    section.classList.toggle('pair', views[view].childElementCount > 1);
    section.classList.toggle('slide', views[view].childElementCount === 0);
    if (section === ending)
        showEnding(ending);
    else if (!steps[place])
        steps[place] = makeStep(place);
    save();
    stops[place].scrollIntoView({block: 'nearest', inline: 'center'});
    scrollTo(0, 0);
    // A screen reader then reads the question, and Tab leads on to the board.
    Object.assign(find(section, '.ask'), {tabIndex: -1}).focus({preventScroll: true});
}

/** @param {number} offset 1 or −1. */
function advance(offset) {
    const {place, view} = progress;
    if (view + offset in viewsOf(place))
        goTo(place, view + offset);
    else if (place + offset in sections)
        goTo(place + offset, offset > 0 ? 0 : viewsOf(place + offset).length - 1);
}

/**
 * @param {HTMLElement} panel
 * @param {string} code
 */
function offerCode(panel, code) {
    addElement(panel, 'p', {textContent: say('yourCode')});
    const shown = addElement(panel, 'p', {className: 'code', dir: 'ltr', textContent: code});
    const row = addElement(panel, 'div', {className: 'row'});
    addButton(row, say('copy'), () => {
        // The newer way to the clipboard is closed to a page without HTTPS, and to one within another site.
        /** @type {Selection} */ (getSelection()).selectAllChildren(shown);
        outcome.textContent = say(document.execCommand('copy') ? 'copied' : 'copyByHand');
    }, 'primary');
    const outcome = addElement(row, 'span', {className: 'note'});
    outcome.setAttribute('role', 'status');
}

/**
 * The summary and the beams would give answers away, so they wait until every task is done.
 * @param {HTMLElement} section
 */
function showEnding(section) {
    const asked = [...page.steps.keys()].filter(place => page.steps[place].task !== 'none');
    const left = asked.filter(place => progress.work[place].result === Result.notDone);
    const panel = find(section, '.work');
    const summary = Object.assign(find(panel, '.summary'), {hidden: left.length > 0});
    panel.textContent = '';
    if (left.length > 0) {
        section.classList.add('slide');
        addElement(panel, 'p', {className: 'feedback', textContent: say('stepsLeft', left.map(place => place + 1).join(', '))});
    }
    if (asked.length > 0)
        offerCode(panel, resultCode(asked.map(place => progress.work[place].result)));
    panel.append(summary);
    const again = addElement(panel, 'details');
    addElement(again, 'summary', {textContent: say('startAgain')});
    addElement(again, 'p', {className: 'note', textContent: say('eraseWarning')});
    addButton(again, say('erase'), () => {
        Object.assign(progress, freshProgress());
        save();
        location.reload();
    });
}

strip.setAttribute('aria-label', say('steps'));
document.body.classList.add('scripted');
addEventListener('keydown', () => document.body.classList.add('keyed'), true);
addEventListener('pointerdown', () => document.body.classList.remove('keyed'), true);
goTo(progress.place, progress.view);
