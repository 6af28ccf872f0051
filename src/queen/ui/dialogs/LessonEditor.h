#pragma once

#include "queen/model/classroom/LessonModel.h"

#include <QDialog>
#include <memory>

namespace Ui {
class LessonEditor;
}

namespace wythoff {

/// Stays open beside the window while a teacher sets up one view after another.
class LessonEditor : public QDialog {
    Q_OBJECT

public:
    LessonEditor(LessonModel& lesson, const GameModel& game, const Stage& stage, QAction* saveAction,
                 QWidget* parent);
    ~LessonEditor() override;

    void addCurrentView();

private:
    /// Shows why, if the changed step is refused.
    void changeStep(const std::function<void(LessonStep&)>& change);
    void refresh();

    LessonModel& m_lesson;
    const GameModel& m_game;
    const Stage& m_stage;
    std::unique_ptr<Ui::LessonEditor> m_form;
    bool m_refreshing = false;
};

} // namespace wythoff
