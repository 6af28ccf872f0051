#pragma once

#include <QTest>
#include <map>
#include <memory>

/// The test classes by name. They share one program, because each program would read Qt's headers anew.
inline std::map<QString, std::unique_ptr<QObject> (*)()>& testClasses()
{
    static std::map<QString, std::unique_ptr<QObject> (*)()> classes;
    return classes;
}

template <typename Test>
bool addTestClass(const char* name)
{
    return testClasses()
        .emplace(name, []() -> std::unique_ptr<QObject> { return std::make_unique<Test>(); })
        .second;
}

/// Of a test that repeats itself at random. Under AddressSanitizer each round takes several times as long.
constexpr int testRounds(int usual)
{
#ifdef __SANITIZE_ADDRESS__
    return usual / 3;
#else
    return usual;
#endif
}

/// In place of QTEST_MAIN. The class has the name of its file.
#define WYTHOFF_TEST(Class) [[maybe_unused]] const bool added##Class = addTestClass<Class>(#Class);
