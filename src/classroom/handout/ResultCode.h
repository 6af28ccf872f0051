#pragma once

#include "classroom/handout/PageStep.h"

#include <QCoreApplication>

namespace wythoff {

/// The numbers are part of the code's format.
enum class StepResult { NotDone, AnswerShown, RightLater, RightAtOnce, NotAsked };

/// The code at the end of one lesson's page. docs/formats.md describes it, and resources/handout/code.js
/// writes it.
class ResultCode {
    Q_DECLARE_TR_FUNCTIONS(ResultCode)

public:
    /// Throws InputError for a step that no wing can show.
    ResultCode(const Lesson& lesson, const HandoutWings& wings);

    /// The indices of the steps that have a task.
    const QList<int>& steps() const { return m_steps; }
    /// Without dashes.
    qsizetype length() const;
    /// One result for each of those steps. Throws InputError.
    QList<StepResult> read(const QString& typed) const;
    /// What the page needs to write one.
    QJsonObject toJson() const;

    /// In capitals, without spaces, dashes and invisible marks.
    static QString plain(const QString& typed);
    /// Whether it is a code of any lesson.
    static bool passesCheck(const QString& typed);

private:
    QList<int> m_steps;
    /// The version, and the fingerprint of the tasks.
    QString m_prefix;
    qsizetype m_resultLength = 0;
};

} // namespace wythoff
