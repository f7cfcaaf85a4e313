#700
The bell~
2 c 100
ri~
* Only the bell can be rung.
if %cmd% == ring && bell /= %arg%
  %send% %actor% You ring the bell.
  wait 2 s
  %teleport% %actor% 701
  %force% %actor% look
else
  %send% %actor% There is only a bell.
end
~
#701
The welcome~
0 g 100
~
if %actor.is_pc% && %direction% == north
  if %actor.varexists(met_maid)%
    say Back again, %actor.name%?
  else
    say Wipe your feet.
    set met_maid 1
    remote met_maid %actor.id%
  end
end
~
#702
The swap~
0 j 100
~
if %object.vnum% == 700
  wait 10
  %purge% %object%
  %load% obj 703
  give cheese %actor.name%
  drop cheese
else
  say I have no use for that.
  return 0
end
~
#703
The count~
0 d 1
spoons~
say One.
while %actor.hitp% > 0
  say Two.
done
~
#704
The stile~
2 q 100
~
if %direction% == northeast && %actor.level% < 5
  %send% %actor% The stile is too high.
  return 0
end
~
$~
