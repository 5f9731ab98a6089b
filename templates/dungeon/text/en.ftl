name-slime-king = Slime King

sign-hall = The <red>Slime King</red> is behind the great door. His guards, to the <green>west</green>, have a key.
sign-scales = The door is open while something stands on the plate. Blocks can be pushed.
sign-armoury = Bombs open cracked walls. There is one in the guardroom.

ending = That is the end of him. <pause>Now, who will mop the floor?

credits =
    <big>{ $title }</big>

    The end

    Made with Smallkey
