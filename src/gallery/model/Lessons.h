#pragma once

#include "gallery/model/Record.h"

namespace wythoff::gallery {

struct Lesson {
    struct Step {
        QString position;
        Players players;
        QString caption;
        QString answer = {};
        /// The index of the game's reason that is drawn with the answer.
        std::optional<int> reason = {};
    };

    QString title;
    QString game;
    std::vector<Step> steps;
};

/// In the current language.
std::vector<Lesson> allLessons();

} // namespace wythoff::gallery
