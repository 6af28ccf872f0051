#pragma once

#include "queen/model/classroom/Discovery.h"

#include <QWidget>

namespace Ui {
class DiscoverCard;
}

namespace wythoff {

/// The tools of Discover mode: marks and the sieve.
class DiscoverCard : public QWidget {
    Q_OBJECT

public:
    DiscoverCard(const GameModel& game, const DisplayModel& display, Discovery& discovery);
    ~DiscoverCard() override;

private:
    void forgetCheck();
    void refresh();

    const Discovery& m_discovery;
    std::unique_ptr<Ui::DiscoverCard> m_form;
    /// The last check's result, which stands until the marks or the sieve change.
    QString m_checked;
};

} // namespace wythoff
