#pragma once

#include <QString>

#include <exception>

namespace wythoff {

/// Refused input. The message is one translated line that names the cause and what would be accepted.
class InputError : public std::exception {
public:
    explicit InputError(QString message) : m_message(std::move(message)), m_utf8(m_message.toUtf8()) {}

    const QString& message() const { return m_message; }
    const char* what() const noexcept override { return m_utf8.constData(); }

private:
    QString m_message;
    QByteArray m_utf8;
};

/// Writing failed; the input was not at fault.
class OutputError : public InputError {
public:
    using InputError::InputError;
};

/// The user's own text made fit for a one-line message: short, and without control characters.
QString quoted(QStringView text);

QString outOfMemoryText();
/// What to tell the user about the exception that is being handled.
QString currentErrorText();

} // namespace wythoff
