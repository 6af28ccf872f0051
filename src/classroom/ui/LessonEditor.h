#pragma once

#include "classroom/lesson/Classroom.h"

#include <QWidget>

class QAction;
class QPlainTextEdit;

namespace Ui {
class LessonEditor;
}

namespace wythoff {

/// Stands beside the board while a teacher sets up one view after another.
class LessonEditor : public QWidget {
    Q_OBJECT

public:
    LessonEditor(Classroom& classroom, QAction* saveAction);
    ~LessonEditor() override;

    void addCurrentView();
    QSize sizeHint() const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// Shows why, if the changed step is refused.
    void changeStep(const std::function<void(LessonStep&)>& change);
    /// The same for the number or the choices, whose refusal stays in sight until it is mended.
    void changeAnswer(const std::function<void(LessonStep&)>& change);
    void editText(QPlainTextEdit* field, QString LessonStep::*text);
    void setTask(Task task);
    void setAnswersHidden(bool hidden);
    void retake();
    void insertStep(int index, const LessonStep& step);
    void removeStep();
    void moveStep(int offset);
    void refresh();
    void showStepList();
    void showTask(const LessonStep& step);

    Boards& m_boards;
    LessonPlayer& m_player;
    std::unique_ptr<Ui::LessonEditor> m_form;
    /// Each task sets up the scene for itself, so browsing the tasks must start from this each time.
    std::optional<QJsonObject> m_sceneBeforeTask;
    /// With their places, the latest last.
    std::vector<std::pair<int, LessonStep>> m_removed;
    QString m_answerError;
    bool m_refreshing = false;
    bool m_changing = false;
};

} // namespace wythoff
