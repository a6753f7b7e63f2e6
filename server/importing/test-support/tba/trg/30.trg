#3000
Greeting~
0 g 100
~
say Mind the step.
~
$~
