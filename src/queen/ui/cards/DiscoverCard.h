#pragma once

#include "queen/model/classroom/Discovery.h"
#include "queen/model/classroom/Practice.h"

#include <QWidget>
#include <memory>

namespace Ui {
class DiscoverCard;
}

namespace wythoff {

/// The tools of Discover mode: marks, the sieve and practice.
class DiscoverCard : public QWidget {
    Q_OBJECT

public:
    DiscoverCard(const GameModel& game, const Stage& stage, Discovery& discovery, Practice& practice);
    ~DiscoverCard() override;

private:
    void forgetCheck();
    void refresh();

    const Discovery& m_discovery;
    const Practice& m_practice;
    std::unique_ptr<Ui::DiscoverCard> m_form;
    /// The last check's result, which stands until the marks or the sieve change.
    QString m_checked;
};

} // namespace wythoff
