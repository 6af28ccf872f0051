#include "classroom/lesson/Boards.h"

#include "common/text/InputError.h"

namespace wythoff {

void Boards::add(LessonBoard& board)
{
    m_boards << &board;
    m_front = m_boards.first();
    board.setInFront(&board == m_front);
    connect(&board.timeline(), &Timeline::aboutToBeReplaced, this, [this, &board] { keepAsReplaced(board); });
    board.timeline().onChange(Timeline::Started, this, [this] { announce(GameStarted); });
    board.onChange(anyChange, this, [this](int changes) { announce(changes); });
}

LessonBoard& Boards::named(const QString& page) const
{
    for (LessonBoard* board : m_boards) {
        if (board->page() == page)
            return *board;
    }
    throw InputError(tr("This program has no page named %1.").arg(quoted(page)));
}

void Boards::show(const QString& page)
{
    m_front = &named(page);
    for (LessonBoard* board : m_boards)
        board->setInFront(board == m_front);
    announce(FrontChanged);
}

bool Boards::shows(const LessonStep& step) const
{
    return front().page() == step.page && !front().isCovered() &&
           front().likenessTo(step.scene) == LessonBoard::Likeness::Same;
}

QString Boards::objectionTo(const LessonStep& step) const
{
    return named(step.page).offers(step.task) ? named(step.page).objection(step)
                                              : tr("This game has no such task.");
}

StepCheck Boards::stepCheck() const
{
    return [this](const LessonStep& step, const JsonField& json) {
        named(step.page).checkScene(json["scene"]);
        if (const QString objection = objectionTo(step); !objection.isEmpty())
            json["task"].refuse(objection);
    };
}

std::optional<EarlierGame> Boards::keep(const QString& page, const QJsonObject& work, Keep when)
{
    const LessonBoard::Summary summary = named(page).summarise(JsonField(work));
    if (!summary.isMadeByHand && when == Keep::IfMadeByHand)
        return std::nullopt;
    const EarlierGame game{page, work, {}, page + u'/' + summary.family};
    m_earlier.add(game);
    return game;
}

void Boards::keepAsReplaced(LessonBoard& board)
{
    if (!m_keeps)
        return;
    emit aboutToReplace(&board);
    if (const std::optional<EarlierGame> game = keep(board.page(), board.work()))
        board.timeline().setWayBack([this, game] { bringBack(*game); });
}

void Boards::bringBack(const EarlierGame& game)
{
    LessonBoard& board = named(game.page);
    m_earlier.remove(game);
    keepAsReplaced(board);
    const auto quiet = withoutKeeping();
    board.timeline().setWayBack({});
    show(game.page);
    board.resume(game.work, LessonBoard::Revealed::StayAsTheyAre);
}

} // namespace wythoff
