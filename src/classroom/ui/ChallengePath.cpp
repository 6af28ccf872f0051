#include "classroom/ui/ChallengePath.h"

#include "classroom/lesson/ShippedLessons.h"
#include "common/widgets/Controls.h"
#include "common/widgets/Dialogs.h"
#include "common/widgets/Labels.h"
#include "ui_ChallengePath.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QMessageBox>
#include <QPainter>
#include <QTimer>

namespace wythoff {

namespace {

/// A button does not wrap its text.
QString onTwoLines(QString text)
{
    const qsizetype space = text.size() > 19 ? text.indexOf(u' ', text.size() / 2 - 2) : -1;
    return space < 0 ? text : text.replace(space, 1, u'\n');
}

} // namespace

ChallengePath::ChallengePath(Challenges& challenges, const Shell& shell, const Preferences& preferences,
                             const std::function<void(int)>& start)
    : m_challenges(challenges), m_shell(shell), m_preferences(preferences),
      m_steps(shippedLesson(challengesId).value().steps), m_form(std::make_unique<Ui::ChallengePath>()),
      m_grid(new QGridLayout(new QWidget))
{
    m_form->setupUi(this);
    setRole(this, "card");
    setFocusProxy(m_form->start);
    m_grid->setSpacing(22);
    m_form->area->setWidget(m_grid->parentWidget());
    m_form->area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setUpScrolled(m_form->area);
    for (int index = 0; index < challenges.size(); ++index) {
        QToolButton* stop = m_stops.emplace_back(new QToolButton(m_grid->parentWidget()));
        stop->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        stop->setIconSize({96, 76});
        stop->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
        stop->setFocusPolicy(Qt::StrongFocus);
        connect(stop, &QToolButton::clicked, this, [start, index] { start(index); });
    }
    m_grid->parentWidget()->installEventFilter(this);
    m_form->area->viewport()->installEventFilter(this);
    connect(m_form->start, &QPushButton::clicked, this,
            [start, &challenges] { start(challenges.firstUnsolved()); });
    connect(m_form->clear, &QPushButton::clicked, this, &ChallengePath::askToClear);
    connect(m_form->leave, &QPushButton::clicked, &challenges, &Challenges::leave);
    challenges.onChange(Challenges::SolvedChanged, this, &ChallengePath::refresh);
    connect(&preferences, &Preferences::lookChanged, this, [this] {
        m_drawn = 0;
        drawNext();
    });
    refresh();
}

ChallengePath::~ChallengePath() = default;

void ChallengePath::showEvent(QShowEvent* /*event*/)
{
    QTimer::singleShot(
        0, this, [this] { m_form->area->ensureWidgetVisible(m_stops.at(m_challenges.firstUnsolved())); });
    drawNext();
}

void ChallengePath::keyPressEvent(QKeyEvent* event)
{
    auto* button = qobject_cast<QAbstractButton*>(focusWidget());
    if (button != nullptr && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        button->click();
    else
        event->ignore();
}

void ChallengePath::drawNext()
{
    if (!isVisible() || m_drawn == m_stops.size())
        return;
    QToolButton* stop = m_stops.at(m_drawn);
    stop->setIcon(m_shell.iconOf(m_steps.at(m_drawn).page, m_steps.at(m_drawn).scene, stop->iconSize()));
    ++m_drawn;
    QTimer::singleShot(0, this, &ChallengePath::drawNext);
}

bool ChallengePath::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        arrange();
    else if (event->type() == QEvent::Paint && watched == m_grid->parentWidget())
        paintPath(*m_grid->parentWidget());
    return false;
}

void ChallengePath::arrange()
{
    const int columns =
        std::max(2, m_form->area->width() / (11 * fontMetrics().height() + m_grid->spacing()));
    const int before = std::exchange(m_columns, columns);
    for (int index = 0; index < m_stops.size() && before != columns; ++index) {
        const int row = index / columns;
        m_grid->removeWidget(m_stops[index]);
        m_grid->addWidget(m_stops[index], row,
                          row % 2 == 0 ? index % columns : columns - 1 - index % columns);
    }
}

void ChallengePath::paintPath(QWidget& sheet) const
{
    const Theme& theme = m_preferences.look().theme;
    QPainter painter(&sheet);
    for (int index = 1; index < m_stops.size(); ++index) {
        painter.setPen(QPen(m_challenges.isSolved(index - 1) ? theme.success() : theme.darkSquare, 8));
        painter.drawLine(m_stops[index - 1]->geometry().center(), m_stops[index]->geometry().center());
    }
}

void ChallengePath::refresh()
{
    for (int index = 0; index < m_stops.size(); ++index) {
        const QString name = QStringLiteral("%1. %2").arg(QString::number(index + 1),
                                                          m_steps[index].caption.section(u'\n', 0, 0));
        const bool isSolved = m_challenges.isSolved(index);
        m_stops[index]->setText(onTwoLines(isSolved ? "✓ " + name : name));
        m_stops[index]->setToolTip(name);
        m_stops[index]->setAccessibleName(isSolved ? tr("%1, solved").arg(name) : name);
        restyle(m_stops[index], "role", isSolved ? "solvedStop" : "stop");
    }
    m_form->count->setText(tr("%1 of %2 solved").arg(m_challenges.solvedCount()).arg(m_challenges.size()));
    m_form->start->setText(m_challenges.solvedCount() == 0 ? tr("Start") : tr("Go on"));
    m_form->clear->setEnabled(m_challenges.solvedCount() > 0);
    update();
}

void ChallengePath::askToClear()
{
    auto* box = new QMessageBox(QMessageBox::Question, tr("Challenges"),
                                tr("Forget which challenges have been solved?"),
                                QMessageBox::Yes | QMessageBox::No, this);
    box->setDefaultButton(QMessageBox::No);
    connect(box, &QDialog::finished, this, [this](int answer) {
        if (answer == QMessageBox::Yes)
            m_challenges.setSolvedKeys({});
    });
    openOnce(box);
}

} // namespace wythoff
