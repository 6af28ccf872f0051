#pragma once

#include "common/paint/Figure.h"
#include "common/widgets/Widgets.h"
#include "queen/ui/SidePane.h"
#include "queen/ui/board/BoardView.h"

namespace wythoff {

/// Pictures, tables and worksheets: to a file, the clipboard or the printer.
class ExportActions : public QObject {
    Q_OBJECT

public:
    enum Subject { Board, Chart, Graph };

    ExportActions(Workspace& workspace, const Preferences& preferences, BoardView& board, SidePane& side,
                  QWidget* window, QMenu* menu);

private:
    using Use = std::function<void(const Figure&)>;

    /// Calls back once the figure is ready, and shows any error that using it throws.
    void withFigure(Subject subject, const Use& use);
    void attempt(const Figure& figure, const Use& use);
    void save(const Figure& figure, const QString& name, bool asPdfOnly);
    void print(const Figure& figure);
    void exportTable();
    void makeWorksheet();

    Workspace& m_workspace;
    const Preferences& m_preferences;
    BoardView& m_board;
    SidePane& m_side;
    QWidget* m_window;
    Job m_outlining;
    Job m_writing;
};

} // namespace wythoff
