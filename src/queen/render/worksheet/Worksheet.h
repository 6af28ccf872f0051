#pragma once

#include "queen/render/Figures.h"
#include "queen/render/worksheet/Exercises.h"

namespace wythoff {

/// The key never shares a page with what it answers.
enum class WorksheetPage { Exercises, Boards, Key };

constexpr int widestWorksheetBoard = 32;

struct WorksheetOptions {
    std::vector<WorksheetPage> pages;
    QPageSize::PageSizeId paper = QPageSize::A4;
    /// No value for the one-page exercises.
    std::optional<WorksheetLevel> level = {};
    /// Of a level: 0 for A and 1 for B.
    int version = 0;
    /// Of the one-page exercises.
    int side = 12;
    /// Six small boards of that side, for a pencil, in place of one for a coin.
    bool hasSmallBoards = false;
    /// From Method::beams(), if needsBeams(). Otherwise the key knows only proved ones.
    std::optional<std::vector<Beam>> beams = {};

    bool needsBeams() const { return level == WorksheetLevel::Hard && pages.back() == WorksheetPage::Key; }
};

/// In black and white. A level's exercises take two pages, and so does its key.
Figure worksheetFigure(const Variant& variant, const WorksheetOptions& options);

} // namespace wythoff
