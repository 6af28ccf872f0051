#pragma once

#include "classroom/play/EarlierGames.h"
#include "common/widgets/Preferences.h"
#include "queen/model/SnapshotModel.h"

#include <QComboBox>

namespace wythoff {

/// The toolbar's list of rules, on shelves from the easiest to research. Each has its moves, its cold squares
/// and a sentence.
class RulePicker : public QComboBox {
    Q_OBJECT

public:
    RulePicker(GameModel& game, const EarlierGames& earlier, const SnapshotModel& snapshots,
               const Preferences& preferences);

    void showPopup() override;

signals:
    /// Before the rule changes.
    void picking();
    void picked();

private:
    void addShelf(Family::Group group, const QString& heading);
    QString currentKey() const;
    void pick(int index);

    GameModel& m_game;
    const EarlierGames& m_earlier;
};

} // namespace wythoff
