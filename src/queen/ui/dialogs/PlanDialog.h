#pragma once

#include "common/widgets/Shell.h"

#include <QDialog>

namespace wythoff {

/// A lesson plan to read, print or save.
class PlanDialog : public QDialog {
public:
    /// With `start`, a button opens the plan's first lesson.
    PlanDialog(const QString& title, const QString& html, Shell& shell, QAction* start, QWidget* parent);
};

} // namespace wythoff
