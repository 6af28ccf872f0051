#pragma once

#include "common/widgets/Preferences.h"
#include "common/widgets/Widgets.h"
#include "queen/model/Workspace.h"

namespace wythoff {

/// Why the selected square, or else the queen's, is cold or hot; and the check of the four descriptions.
class WhyPanel : public LazyPanel {
    Q_OBJECT

public:
    WhyPanel(Workspace& workspace, const Preferences& preferences);

protected:
    void refresh() override;
    void clear() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeCheckRow();
    void check(int side);
    int columnCount() const;

    Workspace& m_workspace;
    const Preferences& m_preferences;
    QGridLayout* m_cards;
    QLabel* m_result;
    QWidget* m_checkRow;
    /// The texts on show, so that an unchanged panel keeps its scroll position.
    QStringList m_shownTexts;
    Job m_checking;
};

} // namespace wythoff
