#include "app/window/HelpActions.h"

#include "queen/text/SquareText.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QScreen>
#include <QTextBrowser>

#include <gmp.h>

namespace wythoff {
namespace {

QString helpSection(const QString& title, const QString& text)
{
    return "<h3>" + title.toHtmlEscaped() + "</h3><p>" + text.toHtmlEscaped() + "</p>";
}

QString shortcutRow(const QString& keys, const QString& effect)
{
    return "<tr><td><b>" + keys.toHtmlEscaped() + "</b></td><td>" + effect.toHtmlEscaped() + "</td></tr>";
}

} // namespace

HelpActions::HelpActions(QWidget* window, QMenu* menu) : QObject(window), m_window(window)
{
    menu->addActions(
        {makeAction(window, tr("&How to play"), {Qt::Key_F1}, [this] { showRules(); }),
         makeAction(window, tr("&Keys and mouse"), {QKeySequence("Shift+F1")}, [this] { showShortcuts(); })});
    menu->addSeparator();
    menu->addAction(makeAction(window, tr("&About Wythoff"), {}, [this] { showAbout(); }));
}

void HelpActions::showPage(const QString& title, const QString& html, const QSize& size)
{
    auto* dialog = new QDialog(m_window);
    dialog->setWindowTitle(title);
    auto* page = new QTextBrowser;
    page->setAccessibleName(title);
    page->setFrameShape(QFrame::NoFrame);
    page->document()->setDocumentMargin(14);
    page->setHtml((m_window->isRightToLeft() ? "<div dir=rtl>" : "<div>") + html + "</div>");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(page);
    layout->addWidget(buttons);
    dialog->resize((size * m_window->fontMetrics().height() / 15.0)
                       .boundedTo(m_window->screen()->availableSize() * 0.9));
    openOnce(dialog);
}

// It must not spoil a lesson, so it names no answer.
void HelpActions::showRules()
{
    showPage(
        tr("How to play"),
        helpSection(
            tr("The game"),
            tr("Two players take turns moving one queen: any distance left, down, or diagonally toward the "
               "corner. Whoever moves her into the corner wins.")) +
            helpSection(tr("The same game with piles"),
                        tr("The square (x, y) is two piles of counters. Take any number from one pile, or "
                           "the same number from "
                           "both. Whoever takes the last counter wins.")) +
            helpSection(tr("Cold and hot"), tr("A square is cold if the player to move there loses against "
                                               "best play, and hot if that player can "
                                               "win. To win, always move to a cold square.")) +
            helpSection(
                tr("On the board"),
                tr("Small dots are your legal moves, blue discs are cold squares, and rings are "
                   "winning moves. Click a dot to move. Hide answers takes the discs and rings away.")) +
            helpSection(tr("Three modes"),
                        tr("In Play a click moves the queen. In Explore it inspects a square. In Discover it "
                           "marks your guess. The Lessons menu has six guided tours.")),
        {540, 500});
}

void HelpActions::showShortcuts()
{
    QString html =
        "<h3>" + tr("On the board") + "</h3><table cellspacing=5>" +
        shortcutRow(tr("Arrows"), tr("Move the cursor; with Shift ten squares; with Ctrl the view")) +
        shortcutRow(tr("Enter or Space"), tr("Click at the cursor")) +
        shortcutRow(tr("Shift+Enter"), tr("Drop the queen at the cursor, even on another queen")) +
        shortcutRow(tr("Drag"), tr("Pan, or move the queen")) +
        shortcutRow(tr("Wheel or pinch"), tr("Zoom; with Shift tenfold")) +
        shortcutRow(tr("Right button"), tr("Drag for an arrow, click for a circle")) + "</table><h3>" +
        tr("On the chart") + "</h3><table cellspacing=5>" +
        shortcutRow(tr("Left, Right"), tr("Select the previous or the next pair")) +
        shortcutRow(tr("Up, Down"), tr("Turn the guess line")) + "</table><h3>" + tr("Anywhere") +
        "</h3><table cellspacing=5>" +
        shortcutRow(QKeySequence(Qt::Key_Escape).toString(QKeySequence::NativeText),
                    tr("Stop presenting, drawing or selecting"));
    for (const QAction* action : m_window->actions()) {
        if (action->shortcut().isEmpty() || action->text().isEmpty())
            continue;
        QString name = action->iconText();
        for (const QObject* holder : action->associatedObjects()) { // "Export: Board"
            if (const auto* menu = qobject_cast<const QMenu*>(holder);
                menu != nullptr && qobject_cast<QMenu*>(menu->parent()) != nullptr)
                name = menu->menuAction()->iconText() + ": " + name;
        }
        html += shortcutRow(leftToRight(action->shortcut().toString(QKeySequence::NativeText)), name);
    }
    showPage(tr("Keys and mouse"), html + "</table>", {560, 640});
}

void HelpActions::showAbout()
{
    showPage(tr("About Wythoff"),
             helpSection("Wythoff " + QCoreApplication::applicationVersion(),
                         tr("Play, explore and teach Wythoff’s game and its variants.")) +
                 "<p>" +
                 tr("Free software under the GNU General Public License, version 3, with no warranty. Built "
                    "with Qt %1 and GMP %2.")
                     .arg(QLatin1String(qVersion()), QLatin1String(gmp_version)) +
                 "</p><p>" + tr("The Spanish, Chinese and Persian texts are model-translated.") + "</p>",
             {440, 240});
}

} // namespace wythoff
