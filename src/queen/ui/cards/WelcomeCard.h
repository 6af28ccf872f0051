#pragma once

#include "common/widgets/Preferences.h"
#include "queen/model/classroom/Welcome.h"

#include <QWidget>

namespace Ui {
class WelcomeCard;
}

namespace wythoff {

/// For a newcomer: the rules, what the marks mean, and three ways on.
class WelcomeCard : public QWidget {
    Q_OBJECT

public:
    WelcomeCard(const GameModel& game, Welcome& welcome, const Preferences& preferences,
                const QList<QAction*>& lessons, QAction* moreGames);
    ~WelcomeCard() override;

private:
    void showRules(const Variant& variant);

    std::unique_ptr<Ui::WelcomeCard> m_form;
};

} // namespace wythoff
