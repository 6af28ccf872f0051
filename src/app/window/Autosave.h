#pragma once

#include "classroom/lesson/Classroom.h"
#include "common/files/Recovery.h"
#include "common/files/RecoverySlots.h"
#include "gallery/model/Gallery.h"
#include "queen/model/classroom/Welcome.h"

namespace wythoff {

/// Keeps the whole program for its next start: every page's board, the lesson and the earlier games.
class Autosave : public Recovery {
    Q_OBJECT

public:
    Autosave(const RecoverySlots& files, Classroom& classroom, gallery::Gallery& gallery, Welcome& welcome);

    ~Autosave() override { waitForWriting(); }

    /// Moves what other copies of the program left to the earlier games. False if that was nothing.
    bool takeLeftovers();
    /// The same for one state. Throws InputError.
    void keepAllOf(const QJsonObject& json);
    /// Whether that file's answers are hidden. False if it cannot be read.
    static bool hidesAnswers(const QString& path);

private:
    struct State;

    State read(const QJsonObject& state) const;
    void load(const QString& path) override;
    void salvage(const QString& path) override;
    void apply(const QJsonObject& json);
    std::function<Copy()> capture() const override;

    Classroom& m_classroom;
    gallery::Gallery& m_gallery;
    Welcome& m_welcome;
    QStringList m_leftovers;
    /// Those whose contents are here now.
    QStringList m_taken;
};

} // namespace wythoff
