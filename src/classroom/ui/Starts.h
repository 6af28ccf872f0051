#pragma once

#include "classroom/play/Match.h"

#include <QObject>

class QFormLayout;

namespace wythoff {

/// A page's part of the New game dialog: where its game may start. What makes or begins a start throws
/// InputError.
class Starts : public QObject {
    Q_OBJECT

public:
    struct Start {
        QString name;
        QJsonObject scene;
    };
    struct Size {
        QString name;
        int least;
        int most;
        int usual;
    };

    /// For choices that only this page has.
    virtual void addRows(QFormLayout& form) = 0;
    /// The first is that of the game on the board.
    virtual QList<Start> offered() const = 0;
    virtual QList<Size> sizes() const = 0;
    virtual Start ofSize(const QList<int>& sizes) const = 0;
    virtual Start atRandom(const QList<int>& sizes) const = 0;
    virtual void begin(const QJsonObject& scene, const Players& players, const Match& match, int begins) = 0;
    /// The user has picked a picture.
    virtual void usePicture() {}

signals:
    /// Other starts are offered.
    void changed();
};

} // namespace wythoff
