#include "support/Suite.h"

#include <QApplication>

// Tests CLASS [FUNCTION...] [Qt Test's options]
int main(int argc, char** argv)
{
#ifdef Q_OS_WIN
    qputenv("QT_QPA_FONTDIR", qgetenv("WINDIR") + "/Fonts"); // The offscreen platform looks nowhere else.
#endif
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments().mid(1);
    const auto found = testClasses().find(arguments.value(0));
    if (found != testClasses().end())
        return QTest::qExec(found->second().get(), arguments);
    qWarning("Name one of these test classes:");
    for (const auto& each : testClasses())
        qWarning("  %s", qPrintable(each.first));
    return 2;
}
