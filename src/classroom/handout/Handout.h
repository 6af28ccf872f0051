#pragma once

#include "classroom/handout/ResultCode.h"
#include "classroom/handout/ShapeBook.h"

namespace wythoff {

constexpr int mostHandoutSteps = 100;

/// A lesson as one web page for pupils. It never reads the teacher's notes.
class Handout {
public:
    struct Step {
        QString caption;
        PageStep page;
        /// Its game or task does not fit in a table, or is not solved.
        bool isPictureOnly = false;
        /// Its task cannot be done, as the pupil loses against best play.
        bool isLost = false;
        /// Nothing is left to do on the page.
        bool needsPaper = false;
        /// The markup of each view's board, with the pieces, and of its chart.
        QStringList boards = {};
        QStringList charts = {};
    };

    /// It solves and draws, so it blocks. Throws InputError.
    Handout(const Lesson& lesson, const HandoutWings& wings, Progress& progress);

    const QList<Step>& steps() const { return m_steps; }
    /// Names the steps that are only pictures, and those that cannot be won. Empty if there are none.
    QString remark() const;

    // Charts are widgets, so these two are for the GUI thread.
    /// False if none was left.
    bool drawNextChart();
    QByteArray html();

private:
    void addStep(const LessonStep& step, const HandoutWing& wing, int mostMoves, Progress& progress);
    QString svgOf(const PagePicture& picture, const char* kind, const Painting& pieces = {});
    QString stepMarkup(qsizetype index) const;

    QString m_title;
    ShapeBook m_book;
    QList<Step> m_steps;
    QList<QStringList> m_choices;
    QJsonArray m_stepData;
    QString m_ending;
    /// What the script reads.
    QByteArray m_data;
};

} // namespace wythoff
