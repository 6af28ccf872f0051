// Debian's Qt is built with libstdc++, so its few functions that name a standard type are missing to a
// program that is built with libc++. These stand in for them, in the preset libcxx only.

#include <QByteArray>
#include <QJsonObject>
#include <QThreadPool>

std::string QByteArray::toStdString() const
{
    return {constData(), static_cast<std::size_t>(size())};
}

QByteArray QByteArray::fromStdString(const std::string& s)
{
    return {s.data(), std::ssize(s)};
}

QJsonObject::QJsonObject(std::initializer_list<std::pair<QString, QJsonValue>> args) : QJsonObject()
{
    for (const auto& entry : args)
        insert(entry.first, entry.second);
}

void QThreadPool::start(std::function<void()> functionToRun, int priority)
{
    struct Work : QRunnable {
        void run() override { function(); }
        std::function<void()> function;
    };
    auto* work = new Work;
    work->function = std::move(functionToRun);
    start(work, priority);
}
