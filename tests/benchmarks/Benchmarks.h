#pragma once

#include <QString>

#include <benchmark/benchmark.h>

#include <cstdint>
#include <functional>
#include <vector>

/// Registers one pass of `work` under the name. `prepare` runs before the clock starts.
void addBenchmark(const QString& name, const std::function<void()>& work,
                  const std::function<void()>& prepare = {});
/// Stops the run if the two sides of a ratio do not compute the same thing.
void requireAgreement(bool agree, const char* what);

void addSolverBenchmarks();
void addFrameBenchmarks(const QString& settingsFolder);
void addGalleryBenchmarks();
/// Of the program, run with those arguments. Its output must hold that line, if one is given.
double peakMegabytes(const QString& arguments, const QByteArray& line = {});
/// Memory, and the largest searches, as rows of a table.
QString measureGallery();
/// Stalls, cancelling, memory and idle time, as rows of a table.
QString measureResponsiveness(const QString& settingsFolder);

// The plain methods that the program is measured beside.

/// The partner of each x in gdwn:1,2, by scanning byte arrays from y = x.
std::vector<int> plainGdwn(int maxX);
/// How many cold squares "queen or knight" has in the box, by testing each square against the earlier ones.
std::size_t plainFormula(int side);
/// Each returns G(side − 1, side − 1).
int plainMex(int side);
int untiledBitSetMex(int side);
