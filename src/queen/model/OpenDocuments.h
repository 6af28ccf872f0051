#pragma once

#include "common/files/OpenDocument.h"
#include "queen/model/classroom/LessonModel.h"

namespace wythoff {

class GameDocument : public OpenDocument {
    Q_OBJECT

public:
    explicit GameDocument(const GameModel& game);

    Words words() const override;
    QString path() const override { return m_path; }
    QByteArray contents() const override;
    void markSaved(const QString& path) override { m_path = path; }

private:
    const GameModel& m_game;
    QString m_path;
};

class LessonDocument : public OpenDocument {
    Q_OBJECT

public:
    explicit LessonDocument(LessonModel& lesson);

    Words words() const override;
    bool exists() const override { return m_lesson.isOpen(); }
    bool isEdited() const override { return m_lesson.isEdited(); }
    QString path() const override { return m_lesson.path(); }
    QByteArray contents() const override;
    void markSaved(const QString& path) override { m_lesson.markSaved(path); }
    void discard() override { m_lesson.close(); }

private:
    LessonModel& m_lesson;
};

} // namespace wythoff
