#include "queen/ui/cards/FormulaEdit.h"

#include <QAbstractTextDocumentLayout>

namespace wythoff {

FormulaEdit::FormulaEdit(const Preferences& preferences) : m_preferences(preferences)
{
    setAccessibleName(tr("Formula"));
    setToolTip(tr(
        "Numbers: i j x y + − * / % ^ min max abs gcd isqrt xor. Conditions: == != < <= > >= fib not and or. "
        "Ready-made moves: rook, queen, knight."));
    setLayoutDirection(Qt::LeftToRight);
    setTabChangesFocus(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    document()->setDocumentMargin(1);
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &FormulaEdit::edited);
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        setExtraSelections({});
        m_pause.start(300);
    });
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &QWidget::updateGeometry);
}

QSize FormulaEdit::sizeHint() const
{
    const int lines = std::clamp(qRound(document()->size().height()), 1, 3); // Its layout counts lines.
    return {200, lines * (fontMetrics().lineSpacing() + 1) + 14};
}

void FormulaEdit::setFormula(const QString& formula)
{
    try {
        if (readFormula(toPlainText()).text() == formula.toStdString())
            return;
    } catch (const FormulaMistake&) { // The rule was changed elsewhere, so the unfinished text gives way.
        setExtraSelections({});
    }
    selectAll();
    insertPlainText(formula); // Unlike setPlainText, this can be undone.
    m_pause.stop();
}

void FormulaEdit::underline(const FormulaMistake& mistake)
{
    // What is missing at the end is marked on the last character.
    const int length = static_cast<int>(toPlainText().size());
    const int begin = std::clamp(static_cast<int>(mistake.begin), 0, std::max(0, length - 1));
    QTextEdit::ExtraSelection wave{textCursor(), {}};
    wave.cursor.setPosition(begin);
    wave.cursor.setPosition(std::min(std::max(static_cast<int>(mistake.end), begin + 1), length),
                            QTextCursor::KeepAnchor);
    const QColor& warning = m_preferences.look().theme.warning;
    wave.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    wave.format.setUnderlineColor(warning);
    wave.format.setBackground(withAlpha(warning, 0.15));
    setExtraSelections({wave});
}

void FormulaEdit::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        TextBox::keyPressEvent(event);
        return;
    }
    m_pause.stop();
    emit edited();
}

} // namespace wythoff
