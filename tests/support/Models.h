#pragma once

#include "common/files/AtomicFile.h"
#include "common/files/FileReading.h"
#include "gallery/model/Gallery.h"
#include "queen/io/SceneJson.h"
#include "queen/model/Workspace.h"
#include "support/Checks.h"

namespace wythoff {

constexpr Players twoPeople{{false, false}};

/// A wing's models, in a classroom of their own.
template <typename Wing>
struct Alone : private std::unique_ptr<Classroom>, Wing {
    Alone() : unique_ptr(std::make_unique<Classroom>()), Wing(**this) {}
};

/// Both wings' models, without a window.
struct Models {
    Classroom classroom;
    Workspace queen{classroom};
    gallery::Gallery gallery{classroom};
};

inline QString rowText(const QAbstractItemModel& model, int row, int role = Qt::DisplayRole)
{
    QStringList cells;
    for (int column = 0; column < model.columnCount(); ++column)
        cells << model.index(row, column).data(role).toString().replace(QChar::Nbsp, ' ');
    return cells.join('|');
}

inline void showScene(Workspace& workspace, const Scene& scene)
{
    workspace.board().enter(scene);
}

inline LessonStep queensStep(const QString& caption, Task task = Task::None, const Scene& scene = {})
{
    return {caption, toJson(scene), task};
}

inline Scene sceneOf(const LessonStep& step)
{
    return readScene(JsonField(step.scene));
}

inline QByteArray sampleFile(const QString& name)
{
    return readDocumentFile(SOURCE_DIR "/tests/data/" + name);
}

inline SavedGame gameIn(const QByteArray& file)
{
    Progress progress;
    return readGame(JsonField::parse(file), progress);
}

inline Lesson lessonIn(const QByteArray& file)
{
    Models models;
    Progress progress;
    return readLesson(JsonField::parse(file), models.classroom.boards().stepCheck(), progress);
}

inline QByteArray fileOf(const Lesson& lesson)
{
    Models models;
    models.classroom.document().hold(FiledLesson{lesson});
    return models.classroom.document().contents();
}

inline void finishJobs(Workspace& workspace)
{
    QTRY_VERIFY_WITH_TIMEOUT(workspace.activity().isIdle(), 120'000);
}

} // namespace wythoff
