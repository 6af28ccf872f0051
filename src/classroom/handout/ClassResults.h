#pragma once

#include "classroom/handout/CodeList.h"
#include "classroom/handout/ResultCode.h"
#include "common/files/TableWriter.h"

namespace wythoff {

/// What a class did on a lesson's page.
struct ClassResults {
    Q_DECLARE_TR_FUNCTIONS(ClassResults)

public:
    static constexpr int mostNamed = 3;

    struct Row {
        std::int64_t line = 0;
        QString name;
        /// One for each of `steps`. None if the code was refused.
        QList<StepResult> results = {};
        QString refusal = {};
    };

    /// Throws InputError if the lesson has no task, or the list cannot be read at all.
    static ClassResults read(std::streambuf& list, const ResultCode& code);

    int count(qsizetype column, StepResult result) const;
    /// How many pupils' pages asked that step.
    int asked(qsizetype column) const;
    /// At most mostNamed columns. First is the one that the smallest share got right at once, and then at
    /// all.
    QList<qsizetype> hardest() const;
    /// "Step 4: right at once for 3 of 24"
    QString standing(qsizetype column) const;
    /// Names the rows without a name, and the names with more than one row. Empty if there are none.
    QString doubts() const;
    /// As a whole table, in words that are the same in every language.
    void write(TableFormat format, const TableWriter::Sink& sink) const;

    /// The indices of the lesson's steps that have a task.
    QList<int> steps;
    QList<Row> rows;
};

} // namespace wythoff
