// One step of the lesson: its controls, the verdict on a try, and the answer.
/* exported Step */

class Step {
    /**
     * @param {HTMLElement} section
     * @param {StepData} data
     * @param {Work} work
     * @param {() => void} save
     */
    constructor(section, data, work, save) {
        this.section = section;
        this.data = data;
        this.work = work;
        this.save = save;
        const panel = find(section, '.work');
        this.controls = addElement(panel, 'div', {className: 'work'});
        this.feedback = addElement(panel, 'p', {className: 'feedback'});
        this.answer = addElement(panel, 'p', {className: 'answer', dir: 'auto'});
        this.actions = addElement(panel, 'div', {className: 'row'});
        this.gameControls = addElement(panel, 'div', {className: 'work'});
        for (const last of panel.querySelectorAll('.note:not(details *), details'))
            panel.append(last);
        for (const spoken of [this.feedback, this.answer])
            spoken.setAttribute('role', 'status');
        /** @type {(() => string | void)[]} Each shows the answer on the board, and may say it. */
        this.answerers = [];
        this.answerButton = addButton(this.actions, say('showAnswer'), () => this.showAnswer());
        this.ignoreSecondTap(this.answerButton);
        this.answerButton.hidden = data.task === 'none' && !data.answer;
    }

    /**
     * After a tap the button may slide under the finger, and a double tap must not press it.
     * @param {HTMLElement} button
     */
    ignoreSecondTap(button) {
        /** @type {MouseEvent | null} */
        let last = null;
        this.section.addEventListener('click', event => {
            if (last && event.detail > 0 && event.target === button && event.timeStamp - last.timeStamp < 600 &&
                Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < 30)
                event.stopPropagation();
            last = event;
        }, true);
    }

    /** @param {'board' | 'chart'} kind */
    picture(kind) {
        return /** @type {SVGSVGElement} */ (this.section.querySelector(`svg.${kind}`));
    }

    /**
     * @param {string} text
     * @param {'' | 'right' | 'wrong'} verdict
     */
    tell(text, verdict = '') {
        this.feedback.className = `feedback ${verdict}`;
        this.feedback.textContent = {'right': '✓ ', 'wrong': '✗ ', '': ''}[verdict] + text;
        if (verdict)
            this.actions.scrollIntoView({block: 'nearest'});
    }

    /**
     * The first right try decides the step's result, unless the answer was shown before it.
     * @param {boolean} isRight
     * @param {string} text
     */
    judge(isRight, text) {
        if (!isRight)
            this.work.hasSlipped = true;
        else if (this.work.result === Result.notDone)
            this.work.result = this.work.hasSlipped ? Result.rightLater : Result.rightAtOnce;
        if (isRight && this.data.explainsAnswer)
            this.answer.textContent = this.data.answer;
        this.tell(text, isRight ? 'right' : 'wrong');
        this.save();
    }

    showAnswer() {
        if (this.work.result === Result.notDone)
            this.work.result = Result.answerShown;
        const said = this.answerers.map(answerer => answerer());
        this.tell('');
        this.answer.textContent = [this.data.answer, ...said].filter(Boolean).join('\n');
        this.answer.scrollIntoView({block: 'nearest'});
        this.save();
    }
}
