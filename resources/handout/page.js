// The page's data, its words, and the making of elements.
/* exported say, addElement, addShape, addButton, addForm, placeShapes */

/** @type {PageData} */
const page = JSON.parse(find(document, '#data').textContent || '');

/**
 * @param {ParentNode} parent
 * @param {string} selector Of something that the program always writes.
 * @returns {HTMLElement}
 */
function find(parent, selector) {
    return /** @type {HTMLElement} */ (parent.querySelector(selector));
}

/**
 * @param {string} name
 * @param {string | number} [value] For its %1.
 */
function say(name, value = '') {
    return page.words[name].replace('%1', () => String(value));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function addElement(parent, tag, properties = {}) {
    return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function addShape(parent, tag, attributes) {
    const shape = document.createElementNS('http://www.w3.org/2000/svg', tag);
    for (const [name, value] of Object.entries(attributes))
        shape.setAttribute(name, String(value));
    return parent.appendChild(shape);
}

/**
 * @param {Element} parent
 * @param {string} text
 * @param {() => void} onclick
 */
function addButton(parent, text, onclick, className = '') {
    return addElement(parent, 'button', {type: 'button', textContent: text, className, onclick});
}

/**
 * Fields with a button, which Enter presses too. It is no form element, as a school's site may forbid those.
 * @param {Element} parent
 * @param {string[]} labels
 * @param {string} action
 * @param {() => void} submit
 */
function addForm(parent, labels, action, submit) {
    const row = addElement(parent, 'div', {className: 'row'});
    const fields = labels.map(textContent =>
        addElement(addElement(row, 'label', {textContent}), 'input', {
            inputMode: 'decimal',
            autocomplete: 'off',
            maxLength: 1100,
            onkeydown: event => {
                if (event.key === 'Enter')
                    submit();
            },
        }));
    return {row, fields, button: addButton(row, action, submit, 'primary')};
}

/**
 * @param {Element} group
 * @param {number[]} shapes Placed ones.
 */
function placeShapes(group, shapes, right = 0, down = 0) {
    return shapes.map(index => {
        const [shape, x, y] = page.placed[index];
        return addShape(group, 'use', {href: `#d${shape}`, x: x + right, y: y + down});
    });
}
