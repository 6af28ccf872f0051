#pragma once

#include "classroom/handout/PageStep.h"
#include "classroom/lesson/Classroom.h"
#include "common/widgets/Shell.h"

#include <QTemporaryDir>

class QAction;

namespace wythoff {

class ResultsDialog;

/// Handing a lesson out as a web page, and marking what comes back.
class HandoutActions : public QObject {
    Q_OBJECT

public:
    HandoutActions(Classroom& classroom, HandoutWings wings, Shell& shell, QWidget* window);

    QAction* exportPage;
    QAction* markResults;

private:
    /// The open lesson, then the others of the course and the challenges.
    QList<Lesson> lessons() const;
    Lesson gameOnBoard() const;
    void showExport(QWidget* window);
    void showResults(QWidget* window);
    void showStep(const Lesson& lesson, int step);

    Classroom& m_classroom;
    HandoutWings m_wings;
    Shell& m_shell;
    /// It outlives the dialog, as the browser may reload the page.
    std::optional<QTemporaryDir> m_trials;
    ResultsDialog* m_results = nullptr;
    QList<Lesson> m_markedLessons;
};

} // namespace wythoff
