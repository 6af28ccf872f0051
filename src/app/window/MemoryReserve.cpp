#include "app/window/MemoryReserve.h"

#include "common/math/BigInt.h"
#include "common/text/InputError.h"

#include <QCoreApplication>
#include <QThread>
#include <atomic>
#include <cstdio>
#include <cstdlib>

namespace wythoff {

void keepMemoryInReserve(std::function<void()> saveAndQuit)
{
    static std::atomic<void*> reserve = std::malloc(64 << 20); // Untouched, it takes only address space.
    static const std::function<void()> finish = std::move(saveAndQuit);
    static const QByteArray message = "wythoff: " + outOfMemoryText().toUtf8() + '\n';
    setGmpMemoryHandler([] {
        void* block = reserve.exchange(nullptr);
        const bool hadReserve = block != nullptr;
        std::free(block);
        if (hadReserve)
            QMetaObject::invokeMethod(
                QCoreApplication::instance(), [] { finish(); }, Qt::QueuedConnection);
        if (QThread::currentThread() != QCoreApplication::instance()->thread())
            QThread::sleep(5); // A solver must not use the reserve up before the work is saved.
        if (!hadReserve) {
            std::fputs(message.constData(), stderr);
            std::_Exit(EXIT_FAILURE);
        }
    });
}

} // namespace wythoff
