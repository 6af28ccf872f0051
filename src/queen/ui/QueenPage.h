#pragma once

#include "common/widgets/Page.h"
#include "common/widgets/Preferences.h"
#include "common/widgets/Shell.h"
#include "queen/model/Workspace.h"

class QSplitter;

namespace wythoff {

class SidePane;

/// Wythoff's game and its variants. It only assembles: each part takes its models and wires itself.
class QueenPage : public Page {
    Q_OBJECT

public:
    QueenPage(Workspace& workspace, Preferences& preferences, Shell& shell);

    const Parts& parts() const override { return m_parts; }
    Activity& activity() override { return m_workspace.activity(); }
    /// A game, a lesson or a last state; any other file is taken for a list of positions.
    Reader readerFor(const QString& path) override;
    QString caption() const override;
    void showMessage(const QString& text) override { m_workspace.messages().post(text); }
    void escape() override;
    void storeLayout() override;

private:
    void layOut(QWidget* toolbar, QWidget* board, QWidget* statusLine);
    bool take(const Document& document, const DocumentFile& file);
    void showPanes();
    void showTitle();

    Workspace& m_workspace;
    Preferences& m_preferences;
    Shell& m_shell;
    Parts m_parts;
    QSplitter* m_splitter;
    SidePane* m_side = nullptr;
    QWidget* m_ruleCard = nullptr;
    QWidget* m_captionBar = nullptr;
    QAction* m_showRule = nullptr;
};

} // namespace wythoff
