#pragma once

#include "common/files/OpenDocument.h"
#include "queen/model/classroom/LessonModel.h"

namespace wythoff {

class GameDocument : public OpenDocument {
    Q_OBJECT

public:
    explicit GameDocument(const GameModel& game);

    Words words() const override;
    DocumentFile file() const override { return m_file; }
    QByteArray contents() const override;
    void markSaved(const DocumentFile& file) override;

private:
    const GameModel& m_game;
    DocumentFile m_file;
};

class LessonDocument : public OpenDocument {
    Q_OBJECT

public:
    explicit LessonDocument(LessonModel& lesson);

    Words words() const override;
    bool exists() const override { return m_lesson.isOpen(); }
    bool isEdited() const override { return m_lesson.isEdited(); }
    DocumentFile file() const override { return m_lesson.file(); }
    QByteArray contents() const override;
    void markSaved(const DocumentFile& file) override { m_lesson.markSaved(file); }
    void discard() override { m_lesson.close(); }

private:
    LessonModel& m_lesson;
};

} // namespace wythoff
