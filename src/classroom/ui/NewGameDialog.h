#pragma once

#include "classroom/lesson/LessonBoard.h"
#include "classroom/ui/Starts.h"
#include "common/widgets/Shell.h"

#include <QDialog>

class QSpinBox;

namespace Ui {
class NewGameDialog;
}

namespace wythoff {

/// Starts a game on any page. It stays open, with the cause, if the start is refused.
class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    NewGameDialog(const LessonBoard& board, std::unique_ptr<Starts> starts, const Shell& shell,
                  QWidget* parent);
    ~NewGameDialog() override;

    void accept() override;

private:
    Players players() const;
    Match match() const;
    void showPlayers();
    void followPlayers();
    void addSizes();
    void showOffered();
    void addPicture(const Starts::Start& start);
    /// The one start of the user's own is replaced by each new one.
    void makeOwn(Starts::Start (Starts::*make)(const QList<int>&) const);
    /// Shows any InputError that it throws, and then returns false.
    bool attempt(const std::function<void()>& action);

    const Timeline& m_game;
    QString m_page;
    std::unique_ptr<Starts> m_starts;
    const Shell& m_shell;
    std::unique_ptr<Ui::NewGameDialog> m_form;
    QList<QSpinBox*> m_sizes;
    int m_offered = 0;
    std::array<int, 2> m_score;
};

} // namespace wythoff
