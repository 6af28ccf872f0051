#pragma once

#include "classroom/lesson/Challenges.h"
#include "common/widgets/Preferences.h"
#include "common/widgets/Shell.h"

class QGridLayout;
class QToolButton;

namespace Ui {
class ChallengePath;
}

namespace wythoff {

/// The challenges as pictures along a winding path. It stands in place of the page.
class ChallengePath : public QWidget {
    Q_OBJECT

public:
    ChallengePath(Challenges& challenges, const Shell& shell, const Preferences& preferences,
                  const std::function<void(int)>& start);
    ~ChallengePath() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    /// Arranges the stops, and paints the path behind them.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void arrange();
    void paintPath(QWidget& sheet) const;
    /// One at a time, so that the window does not pause.
    void drawNext();
    void askToClear();

    Challenges& m_challenges;
    const Shell& m_shell;
    const Preferences& m_preferences;
    std::vector<LessonStep> m_steps;
    std::unique_ptr<Ui::ChallengePath> m_form;
    QGridLayout* m_grid;
    QList<QToolButton*> m_stops;
    int m_columns = 0;
    int m_drawn = 0;
};

} // namespace wythoff
