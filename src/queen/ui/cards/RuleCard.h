#pragma once

#include "common/widgets/LazyPanel.h"
#include "queen/model/solving/RuleComparison.h"
#include "queen/ui/cards/ClaimField.h"
#include "queen/ui/cards/DiagramView.h"
#include "queen/ui/cards/FormulaEdit.h"
#include "queen/ui/cards/RuleNameBox.h"

#include <memory>

class QLabel;
class QSpinBox;
namespace Ui {
class RuleCard;
}

namespace wythoff {

/// The current rule's moves, source and parameters, and the second rule to compare it with.
class RuleCard : public LazyPanel {
    Q_OBJECT

public:
    RuleCard(GameModel& game, DisplayModel& display, const SnapshotModel& snapshots,
             const RuleComparison& comparison, const Preferences& preferences, QAction* closeAction);
    ~RuleCard() override;

    /// Selects the formula, if the rule has one, so that letters replace it and are not taken for shortcuts.
    void beginTyping();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void refresh() override;
    void clear() override;

private:
    void addParameters();
    QString hint() const;
    void showError(const QString& message);
    void showVariant();
    void showProof();
    void fitDiagram();
    /// Shows why, if the maker refuses.
    void tryVariant(const std::function<Variant()>& make);
    void applyParameters();
    void applyCompared();

    GameModel& m_game;
    DisplayModel& m_display;
    const RuleComparison& m_comparison;
    std::unique_ptr<Ui::RuleCard> m_form;
    DiagramView* m_diagram;
    FormulaEdit* m_formula;
    RuleNameBox* m_compared;
    ClaimField* m_claim;
    QList<std::pair<QLabel*, QSpinBox*>> m_parameters;
    std::optional<Variant> m_shown;
};

} // namespace wythoff
