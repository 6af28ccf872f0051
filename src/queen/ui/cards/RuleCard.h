#pragma once

#include "common/widgets/Widgets.h"
#include "queen/model/Workspace.h"
#include "queen/ui/cards/DiagramView.h"

class QComboBox;
class QLineEdit;

namespace wythoff {

/// The current rule's moves, source and parameters, and the second rule to compare it with.
class RuleCard : public LazyPanel {
    Q_OBJECT

public:
    RuleCard(Workspace& workspace, const Preferences& preferences, QAction* closeAction);

protected:
    void refresh() override;
    void clear() override;

private:
    QLayout* makeParameterRow();
    QLayout* makeCompareRow();
    void showVariant();
    /// Shows why, if the maker refuses.
    void tryVariant(const std::function<Variant()>& make);
    void applyParameters();
    void applyCompared();
    void compare();

    Workspace& m_workspace;
    DiagramView* m_diagram;
    QLabel* m_summary;
    QLabel* m_source;
    QLabel* m_error;
    QLabel* m_difference;
    QList<std::pair<QLabel*, QSpinBox*>> m_parameters;
    QLineEdit* m_name = nullptr;
    QCheckBox* m_misere = nullptr;
    QComboBox* m_compared = nullptr;
    std::optional<Variant> m_shown;
    std::array<SolutionPtr, 2> m_comparedSolutions;
    Job m_comparing;
};

} // namespace wythoff
