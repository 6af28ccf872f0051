#pragma once

#include "gallery/model/PlayModel.h"

namespace wythoff::gallery {

/// A position that is being set up, by clicks or as text. The game waits meanwhile.
class Setup : public QObject {
    Q_OBJECT

public:
    explicit Setup(PlayModel& play);

    bool isOpen() const { return m_board.has_value(); }
    /// From the position on the board.
    void open();
    void cancel();
    /// Starts a game from it, unless there is an error or nothing was changed.
    void finish();
    bool canUndo() const { return !m_earlier.empty(); }
    void undo();

    bool isEdited() const { return isOpen() && canUndo(); }
    /// The last good position that was set up, if it has been changed, else the game.
    SavedPlay playToKeep() const;

    /// While open: the last position that could be read.
    const Board& board() const { return m_board.value(); }
    const QString& text() const { return m_text; }
    const QString& error() const { return m_error; }
    void setText(const QString& text);
    void setBoard(const Board& board);

signals:
    void openChanged();
    void changed();
    /// What was set up is about to be dropped, or typed over.
    void aboutToLose();

private:
    void close();
    void show(const Board& board);
    /// Keeps the dots that the user has placed. Sets the error.
    std::optional<Board> read(const QString& text);

    PlayModel& m_play;
    std::optional<Board> m_board;
    std::optional<Board> m_lastGood;
    std::vector<Board> m_earlier;
    QString m_text;
    QString m_error;
};

} // namespace wythoff::gallery
