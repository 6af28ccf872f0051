#pragma once

#include "classroom/lesson/Classroom.h"
#include "common/widgets/Shell.h"

class QMenu;

namespace wythoff {

/// The Lessons menu, and the actions that are the same on every page. Each keeps its own state current.
class LessonActions : public QObject {
    Q_OBJECT

public:
    LessonActions(Classroom& classroom, Shell& shell, QWidget* window);

    /// Says so if an earlier class's work comes with it.
    void open(const FiledLesson& lesson);
    /// First asks about an unsaved lesson.
    void startChallenge(int index);

    QMenu* menu;
    QList<QAction*> course;
    QAction* previous = nullptr;
    QAction* next = nullptr;
    QAction* showAnswer = nullptr;
    QAction* hideAnswers = nullptr;
    QAction* reset = nullptr;
    QAction* challenges = nullptr;
    QAction* earlierGames = nullptr;
    QAction* closeLesson = nullptr;
    QAction* showNotes = nullptr;
    QAction* coursePlan = nullptr;

signals:
    void stepWanted();

private:
    void addLessonsMenu(QWidget* window);
    void showPlan(QWidget* window, bool isCourse);
    void showSheet(QWidget* window);
    void edit();
    void refresh();

    Classroom& m_classroom;
    LessonPlayer& m_player;
    Shell& m_shell;
    QList<QAction*> m_needLesson;
};

} // namespace wythoff
