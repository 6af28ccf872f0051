#pragma once

#include "common/files/TableWriter.h"
#include "queen/io/MoveAnswerer.h"

#include <QAbstractTableModel>

namespace wythoff {

/// A file of positions with the answer for each line.
class AnswersModel : public QAbstractTableModel {
    Q_OBJECT

public:
    struct Row {
        std::int64_t line;
        /// No value for a refused line.
        std::optional<Square> square = {};
        /// With only the first of its moves.
        MoveAnswerer::Answer answer = {};
        BigInt moveCount = 0;
        /// For files: the first hundred.
        std::string movesLine = {};
        QString refusal = {};
        QString name = {};
    };
    struct Answers {
        std::vector<Row> rows;
        int headings = 0;
        bool hasNames = false;
    };
    enum Column { Line, Place, Verdict, Moves, ColumnCount };
    /// One more, where the list has names.
    static constexpr int nameColumn = ColumnCount;

    /// Blocks. Throws InputError for a list that cannot be read at all.
    static Answers answerList(std::streambuf& source, const Variant& variant, Progress& progress);

    AnswersModel(Answers answers, QObject* parent)
        : QAbstractTableModel(parent), m_answers(std::move(answers))
    {
    }

    const Answers& answers() const { return m_answers; }
    void setTellsVerdicts(bool tells);
    void write(TableFormat format, const TableWriter::Sink& sink) const;

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_answers.rows.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : ColumnCount + (m_answers.hasNames ? 1 : 0);
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Answers m_answers;
    bool m_tellsVerdicts = true;
};

} // namespace wythoff
