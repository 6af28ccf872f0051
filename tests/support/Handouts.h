#pragma once

#include "classroom/handout/Handout.h"
#include "gallery/handout/GalleryHandout.h"
#include "queen/handout/QueenHandout.h"

namespace wythoff {

inline HandoutWings testWings()
{
    return handoutWings({queenHandout(), gallery::galleryHandout()});
}

inline QString pageOf(const Lesson& lesson)
{
    Progress progress;
    return Handout(lesson, testWings(), progress).html();
}

inline QJsonObject dataIn(const QString& page)
{
    const QString json = page.section("id=\"data\">", 1).section("</script>", 0, 0);
    return QJsonDocument::fromJson(json.toUtf8()).object();
}

/// A step's game, read as the page's script reads it.
class PageTable {
public:
    struct Option {
        QString text;
        int position;
    };

    explicit PageTable(const LessonStep& step)
        : table(dataIn(pageOf({"", {step}})).value("steps")[0]["game"].toObject()),
          m_positions(table["positions"].toArray()), m_moves(table["moves"].toArray())
    {
    }

    int start() const { return table["start"].toInt(); }
    int actor(int position) const { return m_positions[position][1].toInt(); }
    int winner(int position) const { return m_positions[position][2].toInt(); }
    bool isOver(int position) const { return m_positions[position][3] == 1; }

    QList<Option> options(int position) const
    {
        const QJsonArray record = m_positions[position].toArray();
        QList<Option> found;
        for (qsizetype index = 4; index < record.size(); index += 2)
            found << Option{m_moves[record[index].toInt()][0].toString(), record[index + 1].toInt()};
        return found;
    }

    QStringList sortedMoves(int position) const
    {
        QStringList texts;
        for (const Option& option : options(position))
            texts << option.text;
        texts.sort();
        return texts;
    }

    const QJsonObject table;

private:
    QJsonArray m_positions;
    QJsonArray m_moves;
};

} // namespace wythoff
