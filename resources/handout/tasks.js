// The tasks that need no move.
/* exported askChoice, askNumber, askMarks, askSlope, offerReadings */

/** @param {Step} step */
function askChoice(step) {
    const row = addElement(step.controls, 'div', {className: 'row'});
    /** @param {number} chosen */
    const press = chosen =>
        buttons.forEach((button, index) => button.setAttribute('aria-pressed', String(index === chosen)));
    const buttons = [...step.section.querySelectorAll('.choices li')].map((choice, index) =>
        Object.assign(addButton(row, choice.textContent || '', () => {
            const isRight = index === step.data.rightChoice;
            press(index);
            step.judge(isRight, say(isRight ? 'right' : 'wrong'));
        }), {dir: 'auto'}));
    const pressRight = () => press(Number(step.data.rightChoice));
    step.answerers.push(pressRight);
    if (step.work.result !== Result.notDone)
        pressRight();
}

/**
 * @param {Step} step
 * @param {{digits: string, places: number}} expected
 */
function askNumber(step, expected) {
    const [field] = addForm(step.controls, [say('yourNumber')], say('check'), () => {
        const isRight = isExpectedNumber(field.value, expected);
        step.work.reply = field.value;
        if (isRight === null)
            step.tell(say('noNumber'));
        else
            step.judge(isRight, say(isRight ? 'right' : 'wrong'));
    }).fields;
    field.value = step.work.reply || '';
    field.oninput = () => step.tell('');
    if (expected.digits.startsWith('-') || expected.digits.length > 9) // A phone's number pad has no minus or ^.
        field.inputMode = 'text';
}

/**
 * @param {Element} parent
 * @param {{x: number, y: number}} from
 * @param {{x: number, y: number}} to
 */
function addArrow(parent, from, to) {
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    /** @param {number} turn */
    const barb = turn => `${to.x - 14 * Math.cos(angle + turn)} ${to.y - 14 * Math.sin(angle + turn)}`;
    const tip = `${to.x} ${to.y}`;
    addShape(parent, 'path', {class: 'arrow', d: `M${from.x} ${from.y}L${tip}M${barb(0.5)}L${tip}L${barb(-0.5)}`});
}

/**
 * @param {Step} step
 * @param {Marks} task
 */
function askMarks(step, {squares, signs}) {
    const [none, cold, hot, wrongFrame] = [0, 1, 2, 3];
    const marks = step.work.marks || (step.work.marks = squares.map(square => square[2]));
    const centres = squares.map(([spot]) => centreOf(spot));
    const spots = new Spots(step.picture('board'), picked => {
        const index = squares.findIndex(([spot]) => spot === picked);
        if (index < 0)
            return;
        marks[index] = marks[index] === hot ? none : marks[index] + 1;
        step.tell('');
        step.save();
        showMarks();
    });
    /** @type {(sign: number, index: number) => SVGElement[]} */
    const addSign = (sign, index) =>
        placeShapes(spots.signs, signs[sign - 1], centres[index].x - centres[0].x, centres[index].y - centres[0].y);

    function showMarks() {
        spots.signs.textContent = '';
        marks.forEach((mark, index) => {
            spots.describe(squares[index][0], mark === none ? '' : say(mark === cold ? 'markedCold' : 'markedHot'));
            if (mark !== none)
                addSign(mark, index);
        });
    }

    function check() {
        const wrong = [...marks.keys()].filter(index => marks[index] === (squares[index][1] ? hot : cold));
        const missing = squares.filter(([, isCold], index) => isCold && marks[index] !== cold).length;
        showMarks();
        for (const index of wrong) {
            addSign(wrongFrame, index);
            if (squares[index][3] >= 0)
                addArrow(spots.signs, centres[index], centres[squares[index][3]]);
        }
        if (wrong.length === 0 && missing > 0)
            step.tell(say('marksMissing', missing));
        else
            step.judge(wrong.length === 0, say(wrong.length > 0 ? 'wrongMarks' : 'allFound'));
    }

    find(step.section, '.pieces').remove();
    spots.show(squares.map(([spot]) => spot));
    showMarks();
    addElement(step.controls, 'p', {className: 'note', textContent: say('howToMark')});
    step.actions.prepend(addButton(step.actions, say('check'), check, 'primary'));
    step.answerers.push(() => {
        squares.forEach(([, isCold], index) => {
            marks[index] = isCold ? cold : marks[index] === cold ? none : marks[index];
        });
        showMarks();
    });
}

/**
 * @param {Step} step
 * @param {Slope} task
 */
function askSlope(step, {area: [left, top, width, height], guess, slopes, tolerance}) {
    const chart = step.picture('chart');
    const signs = addShape(chart, 'g', {class: 'signs'});
    const label = addElement(step.controls, 'label', {className: 'wide', textContent: say('slope')});
    const steepest = Math.ceil(1.5 * Math.max(guess, ...slopes));
    const slider = addElement(label, 'input', {type: 'range', min: '0', max: String(steepest), step: '0.01'});
    const reading = addElement(label, 'output');
    let slope = guess;
    /** @param {number} beam */
    const missOf = beam => Math.abs(slope / beam - 1);
    const nearestBeam = () => slopes.reduce((best, beam) => (missOf(beam) < missOf(best) ? beam : best));

    /** @param {number} value */
    function setSlope(value) {
        slope = step.work.slope = Math.min(Math.max(value, 0.01), steepest);
        const [x, y] = [width * Math.min(1, 1 / slope), -height * Math.min(1, slope)];
        signs.textContent = '';
        addShape(signs, 'path', {class: 'guess', d: `M${left} ${top + height}l${x} ${y}`});
        addShape(signs, 'circle', {class: 'handle', cx: left + 0.93 * x, cy: top + height + 0.93 * y, r: 11});
        slider.value = reading.textContent = slope.toFixed(2);
        step.tell('');
    }

    chart.classList.add('dragged');
    chart.onpointerdown = chart.onpointermove = event => {
        const {x, y} = pointOn(chart, event);
        if (event.buttons === 1)
            setSlope((top + height - y) / height / Math.max((x - left) / width, 0.001));
    };
    slider.oninput = () => setSlope(Number(slider.value));
    setSlope(step.work.slope || guess);
    step.actions.prepend(addButton(step.actions, say('check'), () => {
        const isRight = missOf(nearestBeam()) <= tolerance;
        step.judge(isRight, say(isRight ? 'slopeRight' : slope > nearestBeam() ? 'tooSteep' : 'tooFlat'));
    }, 'primary'));
    step.answerers.push(() => {
        setSlope(guess); // The written answer names the beam that is nearest to the first guess.
        setSlope(nearestBeam());
    });
}

/** @param {Step} step */
function offerReadings(step) {
    const reading = addElement(step.controls, 'p', {className: 'reading'});
    const spots = new Spots(step.picture('board'), read);

    /** @param {number} spot */
    function read(spot) {
        if (spot < 0)
            return;
        spots.signs.textContent = '';
        spots.outline([spot], 'picked');
        reading.textContent = page.spots[spot][0];
    }

    spots.show(step.data.readings);
    read(step.data.readings[0]);
}
