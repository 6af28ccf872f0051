#pragma once

#include "common/console/CommandOptions.h"
#include "common/paint/Figure.h"

#include <QPainter>

namespace wythoff {

/// The key never shares a page with what it answers.
enum class WorksheetPage { Exercises, Boards, Key };
enum class WorksheetLevel { Easy, Medium, Hard };

constexpr int widestWorksheetBoard = 32;

struct WorksheetOptions {
    /// From --page, --paper, --level and --sheet. Throws InputError.
    static WorksheetOptions of(const CommandOptions& line);

    std::vector<WorksheetPage> pages;
    QPageSize::PageSizeId paper = QPageSize::A4;
    /// No value for the queen's one-page exercises.
    std::optional<WorksheetLevel> level = {};
    /// Of a level: 0 for A and 1 for B.
    int version = 0;
    /// Of the one-page exercises.
    int side = 12;
    /// Six small boards of that side, for a pencil, in place of one for a coin.
    bool hasSmallBoards = false;
};

/// Writes a page for pupils from top to bottom, in black and white.
class SheetWriter {
    Q_DECLARE_TR_FUNCTIONS(SheetWriter)

public:
    SheetWriter(QPainter& painter, QPageSize::PageSizeId paper);

    static QRectF roomOn(QPageSize::PageSizeId paper);
    static Figure figure(const QString& title, QPageSize::PageSizeId paper, int pages,
                         std::function<void(QPainter&, int page)> paint);
    /// "Answer key: Nim"
    static QString titleOf(const QString& game, WorksheetPage page);
    /// "Level 2, version A"
    static QString versionName(const WorksheetOptions& options);

    /// The next strip of the page.
    QRectF take(double height);
    /// `indent` stays free on the right.
    void text(const QString& words, const QFont& font, double gap, double indent = 0);
    void heading(const QString& words) { text(words, look.font(1.2, true), 4); }
    void paragraph(const QString& words, double indent = 0);
    void nameLine(double indent = 0);
    /// To write on.
    void lines(int count, double indent = 0);

    QPainter& painter;
    const Look look{Theme::print(), 13};
    /// What is left of the page.
    QRectF room;
};

} // namespace wythoff
