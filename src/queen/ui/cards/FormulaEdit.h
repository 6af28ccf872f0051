#pragma once

#include "common/widgets/Preferences.h"
#include "common/widgets/TextBox.h"
#include "queen/text/FormulaText.h"

#include <QTimer>

namespace wythoff {

/// The field for a rule's formula.
class FormulaEdit : public TextBox {
    Q_OBJECT

public:
    explicit FormulaEdit(const Preferences& preferences);

    /// Leaves the text alone if it is that formula in another spelling.
    void setFormula(const QString& formula);
    /// Until the next edit.
    void underline(const FormulaMistake& mistake);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {80, sizeHint().height()}; }

signals:
    /// After a pause in the typing, or on Enter.
    void edited();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    const Preferences& m_preferences;
    QTimer m_pause;
};

} // namespace wythoff
