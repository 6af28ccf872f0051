#pragma once

#include "common/widgets/Preferences.h"
#include "queen/families/Variant.h"

#include <QWidget>

namespace wythoff {

/// The small diagram of a rule's moves. For a rule that the user draws, a click on a square turns it
/// into a slide, then a leap, then nothing. For a formula, it adds that move or takes it away.
class DiagramView : public QWidget {
    Q_OBJECT

public:
    explicit DiagramView(const Preferences& preferences);

    void setVariant(const Variant& variant);
    bool isEditable() const { return m_editable; }
    QSize sizeHint() const override;

signals:
    void edited(const wythoff::Arguments& arguments);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void cycle(Step move);
    void announce();

    const Preferences& m_preferences;
    Variant m_variant;
    bool m_editable = false;
    Step m_cursor{1, 2};
};

} // namespace wythoff
