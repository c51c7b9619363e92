# `make` builds ./play670. It needs g++ 10 or later.
CXXFLAGS ?= -O2 -Wall -Wextra

play670: $(wildcard *.cpp *.h)
	$(CXX) -std=c++20 $(CXXFLAGS) -o $@ $(filter %.cpp,$^)
